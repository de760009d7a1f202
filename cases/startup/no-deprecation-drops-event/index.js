process.on('warning', (warning) => console.log('heard', warning.name));
process.emitWarning('old', 'DeprecationWarning');
process.emitWarning('other');
