console.log(process.listenerCount('warning'));
process.on('warning', (warning) => console.log('heard', warning.message));
process.emitWarning('quiet');
