const fs = require('fs');
const fd = fs.openSync('born', 'w');
const { birthtimeMs, ctimeMs } = fs.statSync('born');
while (fs.statSync('born').ctimeMs === ctimeMs) fs.writeSync(fd, 'x');
console.log([fs.statSync('born'), fs.lstatSync('born'), fs.fstatSync(fd)].map((stats) => stats.birthtimeMs === birthtimeMs));
