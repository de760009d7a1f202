// From a filename to its exports: the handler for each extension, the wrapper, and Module.prototype._compile.
const {
  JSONParse, ObjectDefineProperty, Proxy, ReflectApply, ReflectDefineProperty, StringPrototypeEndsWith,
  StringPrototypeSlice,
} = primordials;
const native = internalBinding('cjs');
const { readText } = internalBinding('fs');
const builtins = internalBinding('builtins');
const options = internalBinding('options');
const { Module, hooks, marks, requirerOf, secretsOf } = require('internal/modules/cjs/module');
const { makeRequire } = require('internal/modules/cjs/require');

const requiresESM = options.get('--experimental-require-module');
const detectsESM = options.get('--experimental-detect-module');
const stripsTypes = options.get('--experimental-strip-types');

// Once a script has touched the wrapper, modules are compiled as wrapped text.
let wrapperEdited = false;
let depth = 0;

function watch(name, initial) {
  let value = initial;
  const set = (replacement) => {
    wrapperEdited = true;
    value = replacement;
  };
  ObjectDefineProperty(Module, name, { __proto__: null, get: () => value, set });
}
watch('wrap', function wrap(script) { return Module.wrapper[0] + script + Module.wrapper[1]; });
watch('wrapper', new Proxy(['(function (exports, require, module, __filename, __dirname) { ', '\n});'], {
  __proto__: null,
  defineProperty(target, key, descriptor) {
    wrapperEdited = true;
    return ReflectDefineProperty(target, key, descriptor);
  },
}));

const read = (filename) =>
  (builtins.loaded('fs') ? require('internal/modules/cjs/patched_fs').read(filename) : readText(filename));

// The source, and the format if hooks changed it.
function loadSource(module, filename, format) {
  const secrets = secretsOf(module);
  const { source, url } = secrets;
  secrets.source = undefined;
  if (source !== undefined) return { source, format: secrets.format ?? format };
  if (hooks.load === null) return { source: read(filename), format };
  return hooks.load(url ?? require('internal/url').pathToFileURL(filename).href, secrets.format ?? format, read);
}

// What the name of a file and its package say about its format. Undefined leaves it to the syntax.
function declaredFormat(filename) {
  const ends = (extension) => StringPrototypeEndsWith(filename, extension);
  if (ends('.js')) return native.scope(filename)[0] || undefined;
  if (ends('.cjs')) return 'commonjs';
  if (ends('.mjs')) return 'module';
  if (!stripsTypes) return undefined;
  if (ends('.cts')) return 'commonjs-typescript';
  if (ends('.mts')) return 'module-typescript';
  if (!ends('.ts')) return undefined;
  const type = native.scope(filename)[0];
  return type ? `${type}-typescript` : 'typescript';
}

function parseJSON(module, filename, source) {
  try {
    module.exports = JSONParse(source[0] === '\ufeff' ? StringPrototypeSlice(source, 1) : source);
  } catch (error) {
    error.message = `${filename}: ${error.message}`;
    throw error;
  }
}

Module._extensions['.js'] = function(module, filename) {
  const { source, format } = loadSource(module, filename, declaredFormat(filename));
  if (!requiresESM && (format === 'module' || format === 'module-typescript')) {
    throw require('internal/modules/cjs/diagnostics').requireOfESM(filename, source, secretsOf(module).parent);
  }
  if (format === 'json') parseJSON(module, filename, source);
  else module._compile(source, filename, format);
};

Module._extensions['.json'] = function(module, filename) {
  parseJSON(module, filename, loadSource(module, filename, 'json').source);
};

Module._extensions['.node'] = function(module, filename) {
  return process.dlopen(module, filename);
};

// Gives the module's function, or undefined if the text turns out to be an ES module.
function compile(source, filename, mayBeESM) {
  const compiled = wrapperEdited ? native.evaluate(Module.wrap(source), filename) : native.compile(source, filename);
  if (wrapperEdited || typeof compiled === 'function') return compiled;
  if (mayBeESM) return undefined;
  require('internal/modules/cjs/diagnostics').adviseOnESMSyntax(filename);
  throw compiled;
}

Module.prototype._compile = function(content, filename, declared) {
  let source = content;
  let format = declared;
  if (format && StringPrototypeEndsWith(format, 'typescript')) {
    source = require('internal/modules/cjs/typescript').stripModule(source, filename);
    format = StringPrototypeSlice(format, 0, -'-typescript'.length) || undefined;
  }
  if (typeof source !== 'string') require('internal/validators').validateString(source, 'code');
  const mayBeESM = format === undefined && (this[marks.main] ? detectsESM : requiresESM);
  const body = format === 'module' ? undefined : compile(source, filename, mayBeESM);
  if (body === undefined) {
    const loader = require('internal/modules/esm/loader');
    if (!this[marks.main]) return loader.requireESM(this, filename, source, requirerOf(this));
    process.mainModule = undefined;
    return loader.runMain(filename);
  }
  const outermost = depth++ === 0;
  if (outermost) native.cacheStats(true);
  this[marks.executing] = true;
  try {
    const { exports } = this;
    return ReflectApply(body, exports, [exports, makeRequire(this), this, filename, native.dirname(filename)]);
  } finally {
    this[marks.executing] = false;
    depth--;
    if (outermost) native.cacheStats(false);
  }
};

module.exports = { compile, declaredFormat, read };
