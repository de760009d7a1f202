// `node script.js`, and the preloads that every kind of main script starts with.
const { PromisePrototypeThen, StringPrototypeEndsWith } = primordials;
const native = internalBinding('cjs');
const options = internalBinding('options');
const { Module, load } = require('internal/modules/cjs/loader');
const { declaredFormat } = require('internal/modules/cjs/formats');

const hasESMPreloads = () => options.get('--import').length > 0 || options.get('--experimental-loader').length > 0;

function preload() {
  const hasParent = process.env.NODE_CHANNEL_FD && internalBinding('process').role === '';
  if (hasParent) require('internal/child_process/ipc').connectToParent();
  if (options.get('--enable-source-maps')) process.setSourceMapsEnabled(true);
  if (options.get('--require').length > 0) Module._preloadModules(options.get('--require'));
}

// Runs a main script that is no ES module, after the preloads that are.
function afterImports(run) {
  if (!hasESMPreloads()) return run();
  const { raise } = require('internal/process/fatal');
  const ran = PromisePrototypeThen(require('internal/modules/esm/loader').runImports(), run);
  PromisePrototypeThen(ran, undefined, (error) => raise(error, true));
}

function needsESMLoader(filename) {
  if (hasESMPreloads() || options.get('--experimental-default-type') === 'module') return true;
  if (!filename) return false;
  const format = declaredFormat(filename);
  if (format === 'module' || format === 'module-typescript') return true;
  const isCommonJS = StringPrototypeEndsWith(filename, '.cjs') || StringPrototypeEndsWith(filename, '.cts');
  return !isCommonJS && native.scope(filename)[0] === 'module';
}

function runEntry(main) {
  const filename = options.get('--entry-url') ? main : Module._findPath(native.absolute(main), null, true);
  if (options.get('--entry-url') || needsESMLoader(filename)) {
    require('internal/modules/esm/loader').runMain(filename || main);
  } else {
    load(main, null, true);
  }
}

function main() {
  // What looks like an option is left as it was typed (case startup/double-dash-before-script).
  if (!options.get('--entry-url') && process.argv[1][0] !== '-') process.argv[1] = native.absolute(process.argv[1]);
  const entry = process.argv[1];
  preload();
  Module.runMain(entry);
}

module.exports = { afterImports, main, preload, runEntry };
