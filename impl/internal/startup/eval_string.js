// `node -e` and `node -p`, and running source text in general.
const {
  ArrayPrototypeForEach, StringPrototypeEndsWith, StringPrototypeIncludes, StringPrototypeReplace, globalThis,
} = primordials;
const native = internalBinding('cjs');
const builtins = internalBinding('builtins');
const options = internalBinding('options');
const { has } = internalBinding('release');
const { defineLazy } = require('internal/bootstrap/lazy');
const { Module, makeRequire } = require('internal/modules/cjs/loader');
const { afterImports, preload } = require('internal/main/run_main_module');

function printInTime(result) {
  let printed = false;
  function print() {
    if (!printed) require('internal/console').log(result);
    printed = true;
  }
  if (has('PrintsBeforeExit')) process.once('beforeExit', print);
  if (has('PrintsAtExit')) process.once('exit', print);
  else print();
}

function runScript(source, name) {
  const module = new Module(name);
  module.filename = native.absolute(name);
  module.paths = Module._nodeModulePaths(native.absolute('.'));
  const names = { module, exports: module.exports, __dirname: '.', require: makeRequire(module), __filename: name };
  primordials.ObjectAssign(globalThis, names);
  const result = native.evaluate(source, name);
  if (options.get('--print')) printInTime(result);
}

// Whether the text has syntax that only an ES module may have.
function looksLikeModule(source, name) {
  try {
    // A script may declare the names that CommonJS has as parameters.
    return typeof native.compile(source, name) !== 'function' && !native.isScript(source, name);
  } catch {
    return false;
  }
}

// The SyntaxError of text that is JavaScript of neither format.
function javaScriptError(source, name) {
  try {
    if (typeof native.compile(source, name) !== 'function') native.checkModule(source, name);
  } catch (error) {
    return error;
  }
}

// Without --input-type, types are erased only from text that is not JavaScript.
function withoutTypes(source, name, type) {
  const strip = () => require('internal/modules/cjs/typescript').stripModule(source, name);
  if (type) return StringPrototypeEndsWith(type, '-typescript') ? strip() : source;
  const error = options.get('--experimental-strip-types') && javaScriptError(source, name);
  if (!error) return source;
  try {
    return strip();
  } catch (complaint) {
    // It fails as JavaScript, with the stripper's words under the excerpt.
    error.stack = StringPrototypeReplace(error.stack, '\n\n', () => `\n${complaint.message}\n\n`);
    throw error;
  }
}

function runSource(text, name) {
  const type = options.get('--input-type') || options.get('--experimental-default-type');
  const source = withoutTypes(text, name, type);
  const detected = !type && options.get('--experimental-detect-module') && looksLikeModule(source, name);
  if (detected || StringPrototypeIncludes(type || '', 'module')) {
    if (options.get('--print')) throw require('internal/errors').coded('ERR_EVAL_ESM_CANNOT_PRINT');
    require('internal/modules/esm/loader').runEval(source);
  } else {
    afterImports(() => runScript(source, name));
  }
}

// Makes a global of each built-in module.
function offerBuiltins() {
  ArrayPrototypeForEach(builtins.publicIds(), (id) => {
    if (id[0] === '_' || StringPrototypeIncludes(id, '/') || id === 'module' || id in globalThis) return;
    defineLazy(globalThis, id, () => builtins.load(id), false);
  });
}

function main() {
  offerBuiltins();
  process._eval = options.get('--eval');
  preload();
  runSource(process._eval, '[eval]');
}

module.exports = { main, offerBuiltins, runSource };
