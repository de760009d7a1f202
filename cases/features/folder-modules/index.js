console.log(require('./named'));
console.log(require('./plain'));
