// CommonJS modules as ES modules.

const { ObjectKeys, ObjectPrototypeHasOwnProperty, ReflectApply, StringPrototypeEndsWith, StringPrototypeStartsWith } =
  primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const { Module, reserve } = require('internal/modules/cjs/loader');
const { secretsOf } = require('internal/modules/cjs/module');
const jobs = require('internal/modules/esm/jobs');
const { readCommonJS } = require('internal/modules/esm/reading');
const steps = require('internal/modules/esm/steps');

const toFilename = (url) => (StringPrototypeStartsWith(url, 'file:') ? binding.filePath(url) : url);

// Only what require would run as JavaScript is searched for further names.
function isScript(filename) {
  const extension = require('path').extname(filename);
  return filename[0] === '/' && (extension === '.js' || extension === '.cjs' || !Module._extensions[extension]);
}

// Adds to `names` what a module visibly exports, itself or through those that it re-exports.
function collectNames(module, text, names, seen) {
  seen[module.filename] = true;
  const found = binding.commonJSExports(text);
  for (let i = 0; i < found.names.length; i++) names[found.names[i]] = true;
  for (let i = 0; i < found.reexports.length; i++) {
    let filename;
    try {
      filename = Module._resolveFilename(found.reexports[i], module);
    } catch {
      continue; // If the require ever runs, it reports this.
    }
    if (seen[filename] || !isScript(filename)) continue;
    collectNames(reserve(filename), readCommonJS(binding.fileURL(filename)), names, seen);
  }
}

function copyExports(record, names, exports) {
  for (let i = 0; i < names.length; i++) {
    if (exports === null || exports === undefined || !ObjectPrototypeHasOwnProperty(exports, names[i])) continue;
    let value;
    try {
      value = exports[names[i]];
    } catch {
      // A getter that throws leaves its export undefined.
    }
    binding.setExport(record, names[i], value);
  }
}

function translateCommonJS(job, { format, source, foreign }, isMain) {
  const { url } = job;
  const filename = toFilename(url);
  const read = () => (filename === url ? steps.readModule(url, format).source : readCommonJS(url));
  const original = steps.toText(source ?? read());
  const text = steps.toJavaScript(original, format, url);
  const isTyped = format !== 'commonjs';
  const module = reserve(filename);
  const found = { __proto__: null };
  collectNames(module, text, found, { __proto__: null });
  const names = ObjectKeys(found);
  const wholes = release.has('ModuleExportsExport') ? ['default', 'module.exports'] : ['default'];
  for (let i = 0; i < wholes.length; i++) found[wholes[i]] = true;

  const run = () => {
    if (foreign) return runForeign(module, url, text, isMain);
    // It was evicted after it was linked, and before it had run to its end (case interop/linked-commonjs-is-evicted).
    if (Module._cache[filename] !== module) throw require('internal/errors').coded('ERR_INTERNAL_ASSERTION');
    // The file is not read again, unless hooks may see that (case patching/import-reads-through-late-patch).
    if (!steps.isHooked() && !isTyped) secretsOf(module).source = original;
    return Module._load(filename, undefined, isMain, steps.hooks.sync === null ? undefined : { source: original });
  };
  const record = binding.synthetic(url, ObjectKeys(found), () => {
    try {
      if (!module.loaded) run(); // require may have run it since it was linked.
    } catch (error) {
      const isDependency = jobs.current.imported !== undefined && jobs.current.imported !== job;
      if (isDependency && !release.has('CommonJSFailureIsHandled')) {
        jobs.current.imported.escaped = { error };
        primordials.PromiseReject(error);
      }
      throw error;
    }
    // Exports that were replaced after the module had run count only from its second URL on
    // (case interop/second-url-sees-replaced-exports).
    const { finalExports = module.exports } = secretsOf(module);
    secretsOf(module).finalExports = undefined;
    copyExports(record, names, finalExports);
    for (let i = 0; i < wholes.length; i++) binding.setExport(record, wholes[i], finalExports);
  });
  return record;
}

// Runs CommonJS whose text a hook supplied. Its require goes through the ES module loader, and so through the hooks.
function runForeign(module, url, text, isMain) {
  const wrapper = binding.compileCommonJS(text, module.filename);
  if (isMain) {
    module.id = '.';
    process.mainModule = module;
  }
  const locate = (specifier, attributes) => steps.resolve(specifier, url, attributes, false);
  const requireFn = (specifier) => {
    const request = foreignRequest(specifier, module);
    const attributes = StringPrototypeEndsWith(request, '.json') ? { __proto__: null, type: 'json' } : undefined;
    return requireForeign(locate(request, attributes), attributes);
  };
  requireFn.resolve = (specifier) => toFilename(locate(foreignRequest(specifier, module)).url);
  requireFn.main = process.mainModule;
  const { exports, filename, path } = module;
  ReflectApply(wrapper, exports, [exports, requireFn, module, filename, path]);
  module.loaded = true;
}

// Hooks are asked for the file that require's own algorithm finds.
function foreignRequest(specifier, module) {
  if (Module.isBuiltin(specifier) || StringPrototypeStartsWith(specifier, 'node:')) return specifier;
  return binding.fileURL(Module._resolveFilename(specifier, module));
}

function requireForeign(resolved, attributes) {
  const job = jobs.jobFor(resolved, attributes);
  jobs.loadDepthFirst(job, 'require');
  require('internal/modules/esm/graph').instantiate(job);
  if (job.format === 'module' || job.format === 'module-typescript') {
    const module = reserve(job.url); // Node files it under its URL.
    module.exports = require('internal/modules/esm/require').evaluateRequired(job, toFilename(job.url));
    module.loaded = true;
    return module.exports;
  }
  if (binding.status(job.record) === 'evaluating') return reserve(toFilename(job.url)).exports;
  binding.evaluateSync(job.record);
  return binding.namespace(job.record).default;
}

module.exports = { translateCommonJS };
