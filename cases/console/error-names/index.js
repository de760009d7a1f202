Error.stackTraceLimit = 0;
class ParseError extends Error {}
const renamed = new Error('renamed');
renamed.name = 'Custom';
console.log(new ParseError('subclass'), new ParseError('subclass').stack);
console.log(renamed);
console.log(Object.assign(new Error('text'), { stack: 'replaced' }));
