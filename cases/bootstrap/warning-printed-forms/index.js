process.emitWarning('plain');
process.emitWarning('typed', 'CustomWarning', 'APP1');
process.emitWarning('detailed', { code: 'APP2', detail: 'Some more words.' });
process.emitWarning(new RangeError('an error'));
