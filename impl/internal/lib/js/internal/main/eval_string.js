// `node -e` and `node -p`, and running source text in general.
const { ArrayPrototypeForEach, StringPrototypeEndsWith, StringPrototypeIncludes, globalThis } = primordials;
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

// Tells whether the text is JavaScript of either format, and whether it can only be an ES module.
function classify(source, name) {
  try {
    return { valid: true, isModule: typeof native.compile(source, name) !== 'function' };
  } catch {
    return { valid: false, isModule: false };
  }
}

// Text that is neither JavaScript nor TypeScript fails as JavaScript, with the stripper's words under the excerpt.
function withTypeScriptComplaint(source, name, complaint) {
  try {
    native.compile(source, name);
  } catch (error) {
    error.stack = primordials.StringPrototypeReplace(error.stack, '\n\n', () => `\n${complaint.message}\n\n`);
    return error;
  }
}

// Without --input-type, types are erased only from text that is not JavaScript.
function withoutTypes(source, name, type) {
  const strip = () => require('internal/modules/typescript').stripModule(source, name);
  if (type) return StringPrototypeEndsWith(type, '-typescript') ? strip() : source;
  if (!options.get('--experimental-strip-types') || classify(source, name).valid) return source;
  try {
    return strip();
  } catch (error) {
    throw withTypeScriptComplaint(source, name, error);
  }
}

function runSource(text, name) {
  const type = options.get('--input-type') || options.get('--experimental-default-type');
  const source = withoutTypes(text, name, type);
  const detected = !type && options.get('--experimental-detect-module') && classify(source, name).isModule;
  if (detected || StringPrototypeIncludes(type || '', 'module')) {
    if (options.get('--print')) throw require('internal/errors').coded('ERR_EVAL_ESM_CANNOT_PRINT');
    require('internal/modules/esm/loader').runEval(source);
  } else {
    afterImports(() => runScript(source, name));
  }
}

function main() {
  ArrayPrototypeForEach(builtins.publicIds(), (id) => {
    if (id[0] === '_' || StringPrototypeIncludes(id, '/') || id === 'module' || id in globalThis) return;
    defineLazy(globalThis, id, () => builtins.load(id), false);
  });
  process._eval = options.get('--eval');
  preload();
  runSource(process._eval, '[eval]');
}

module.exports = { main, runSource };
