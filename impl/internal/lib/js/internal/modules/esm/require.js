// require() of an ES module.

const {
  ArrayPrototypeJoin, ArrayPrototypePush, ReflectApply, StringPrototypeIncludes, StringPrototypeStartsWith,
} = primordials;
const binding = internalBinding('esm');
const options = internalBinding('options');
const release = internalBinding('release');
const { Module, marks, secretsOf } = require('internal/modules/cjs/module');
const graph = require('internal/modules/esm/graph');
const { hooks } = require('internal/modules/esm/steps');

const explain = () => require('internal/modules/esm/explain');
const coded = (...args) => ReflectApply(require('internal/errors').coded, undefined, args);
const displayPath = (url) => (StringPrototypeStartsWith(url, 'file:') ? binding.filePath(url) : url);

let traced = false;

// A module that is part way through running has no finished exports to bind.
function refuseCycle(job, specifier, importer) {
  if (job.record >= 0 && binding.isEvaluating(job.record)) {
    throw coded('ERR_REQUIRE_CYCLE_MODULE/import', specifier, displayPath(importer.url));
  }
  const running = StringPrototypeStartsWith(job.url, 'file:') ? Module._cache[binding.filePath(job.url)] : undefined;
  if (running !== undefined && job.format !== 'module' && running[marks.executing]) {
    throw coded('ERR_REQUIRE_CYCLE_MODULE/commonjs', specifier, displayPath(importer.url));
  }
}

function asyncModuleError(job, filename, parent) {
  const printing = options.get('--experimental-print-required-tla');
  if (!release.has('RequireAsyncListsStack')) {
    if (printing) explain().reportRequiredAwait(job);
    const gap = printing ? '' : ' ';
    const from = parent?.filename ? `\n  From ${parent.filename}${gap}` : '';
    return coded('ERR_REQUIRE_ASYNC_MODULE', `${from}\n  Requiring ${filename}${gap}`);
  }
  const lines = [`Required module: ${filename}`];
  if (parent) ArrayPrototypePush(lines, 'Require stack:');
  for (let module = parent; module; module = module.parent) {
    ArrayPrototypePush(lines, `- ${module.filename ?? module.id}`);
  }
  return coded(`ERR_REQUIRE_ASYNC_MODULE${printing ? '/shown' : ''}`, `\n${ArrayPrototypeJoin(lines, '\n')}`);
}

// Runs a loaded graph, and gives what require returns for it.
function evaluateRequired(job, filename, parent) {
  const { record } = job;
  if (!job.instantiated) graph.instantiate(job, (failure) => failure.error);
  if (binding.isAsync(record)) throw asyncModuleError(job, filename, parent);
  if (binding.isEvaluating(record)) {
    throw coded('ERR_REQUIRE_CYCLE_MODULE/evaluating', filename, parent?.filename ? ` (from ${parent.filename})` : '');
  }
  try {
    binding.evaluateSync(record);
  } catch (error) {
    throw explain().evaluationFailure(error, job.url, false);
  }
  if (binding.hasExport(record, 'module.exports')) return binding.namespace(record)['module.exports'];
  // Transpiled consumers take `default` only from what is marked __esModule.
  const needsMark = binding.hasExport(record, 'default') && !binding.hasExport(record, '__esModule');
  return needsMark ? binding.facade(record) : binding.namespace(record);
}

function trace(filename, parent) {
  const mode = options.get('--trace-require-module');
  const requirer = parent?.filename ?? filename;
  if (!mode || traced || (mode !== 'all' && StringPrototypeIncludes(requirer, '/node_modules/'))) return;
  traced = true;
  const { message } = coded('/required-module', requirer, filename);
  process.emitWarning(message, 'ExperimentalWarning');
}

function requireESM(module, filename, source, parent) {
  const url = binding.fileURL(filename[0] === '/' ? filename : require('path').resolve(filename));
  secretsOf(module).isESM = true;
  const job = graph.jobForSource(url, source, false);
  const asyncHooks = hooks.async;
  if (!release.has('RequireRunsAsyncHooks')) hooks.async = null;
  try {
    graph.loadDepthFirst(job, refuseCycle);
  } finally {
    hooks.async = asyncHooks;
  }
  module.exports = evaluateRequired(job, filename, parent);
  trace(filename, parent);
}

module.exports = { requireESM, evaluateRequired };
