const Module = require('module');

const load = Module._load;
Module._load = function (request, parent) {
  if (request === 'database' && parent.filename.endsWith('service.js')) return 'stub';
  return load.apply(this, arguments);
};
console.log(require('./service'));
try {
  require('database');
} catch (error) {
  console.log(error.code);
}
