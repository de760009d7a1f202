const fs = require('fs');

const read = fs.readFileSync;
fs.readFileSync = (file, options) => {
  console.log('reading', file, options);
  return read(file, options).replace('disk', 'patch');
};
console.log(require('./dep'), require('./data'));
