process.emitWarning('quiet');
console.log(process.listenerCount('warning'));
