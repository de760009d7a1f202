process.on('uncaughtException', (error) => console.log('thrown: ' + error.name));
process.emitWarning('old', 'DeprecationWarning');
