const a = require('./a');
console.log(a, require('./b').a === a, Object.keys(require('./b').a));
