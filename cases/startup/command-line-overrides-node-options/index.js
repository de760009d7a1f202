console.log(process.title);
process.emitWarning('shown after all');
