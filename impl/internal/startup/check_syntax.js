// `node --check`.
const native = internalBinding('cjs');
const options = internalBinding('options');
const { Module, read } = require('internal/modules/cjs/loader');
const { compile, declaredFormat } = require('internal/modules/cjs/formats');
const { afterImports, preload } = require('internal/main/run_main_module');

function check(source, filename, format) {
  const mayBeESM = !format && options.get('--experimental-detect-module');
  if (format === 'module' || !compile(source, filename, mayBeESM)) native.checkModule(source, filename);
}

exports.main = () => {
  if (process.argv[1] === undefined || process.argv[1] === '-') {
    preload();
    require('internal/main/eval_stdin').readInput((source) => check(source, '[stdin]', options.get('--input-type')));
    return;
  }
  process.argv[1] = native.absolute(process.argv[1]);
  const filename = Module._resolveFilename(process.argv[1]);
  preload();
  afterImports(() => check(read(filename), filename, declaredFormat(filename)));
};
