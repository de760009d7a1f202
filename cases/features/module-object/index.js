const dep = require('./dep.js');
console.log([module.id, module.filename, module.loaded].join(' '));
console.log([dep.id, dep.filename, dep.loaded].join(' '));
