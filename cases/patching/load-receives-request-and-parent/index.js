const Module = require('module');

const load = Module._load;
Module._load = function (request, parent, isMain) {
  console.log(request, parent === module, isMain, this === Module);
  return load.apply(this, arguments);
};
require('./dep');
require('./dep');
require('node:path');
