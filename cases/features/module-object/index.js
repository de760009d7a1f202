const dep = require('./dep.js');
console.log(module.id + ' ' + module.filename);
console.log(dep.id + ' ' + dep.filename);
