const fs = require('fs');

console.log(require('./dep'));
fs.writeFileSync('dep/package.json', '{ "main": "two.js" }');
setImmediate(() => console.log(require(`${__dirname}/dep/`)));
