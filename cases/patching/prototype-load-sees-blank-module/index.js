const Module = require('module');

const load = Module.prototype.load;
Module.prototype.load = function (filename) {
  console.log(this.filename, this.paths, this.loaded, require.cache[filename] === this);
  load.call(this, filename);
  console.log(this.filename, this.paths[0], this.loaded);
  this.exports += ' patched';
};
console.log(require('./dep'));
