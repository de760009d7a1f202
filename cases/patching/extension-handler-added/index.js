const fs = require('fs');

console.log(require.extensions === require('module')._extensions, Object.keys(require.extensions));
require.extensions['.txt'] = (target, filename) => {
  console.log(target.loaded, filename in require.cache);
  target.exports = fs.readFileSync(filename, 'utf8').trim();
};
console.log(require('./note'), require('./folder'), require('./both'));
