process.removeAllListeners('warning');
process.nextTick(() => console.log('tick before'));
process.emitWarning('late');
process.nextTick(() => console.log('tick after'));
process.on('warning', (warning) => console.log('heard', warning.message, Object.keys(warning)));
