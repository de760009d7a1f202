var fs = require('fs');
var read = fs.readFileSync;
fs.readFileSync = function(file, options) { return read(file, options).replace('the disk', 'the patch'); };
console.log(require('./dep.js'));
