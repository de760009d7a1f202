const dep = require('./dep.js');
console.log('child: ' + (module.children[0] === dep));
console.log('parent: ' + (dep.parent === module));
