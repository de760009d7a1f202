// require() of an ES module.

const {
  ArrayPrototypeJoin, ArrayPrototypePush, ReflectApply, StringPrototypeIncludes, StringPrototypeStartsWith, TypeError,
} = primordials;
const binding = internalBinding('esm');
const options = internalBinding('options');
const release = internalBinding('release');
const { Module, marks, secretsOf } = require('internal/modules/cjs/module');
const graph = require('internal/modules/esm/graph');
const jobs = require('internal/modules/esm/jobs');
const { hooks } = require('internal/modules/esm/steps');

const explain = () => require('internal/modules/esm/explain');
const coded = (...args) => ReflectApply(require('internal/errors').coded, undefined, args);
const displayPath = (url) => (StringPrototypeStartsWith(url, 'file:') ? binding.filePath(url) : url);

let traced = false;

// A module that is part way through running has no finished exports to bind.
function refuseCycle(job, isNew, specifier, importer) {
  if (!isNew) {
    // An import is still reading it, or failed to (case interop/require-esm-of-failed-import).
    if (job.record < 0) throw new TypeError("Cannot read properties of undefined (reading 'getStatus')");
    if (binding.status(job.record) !== 'evaluating') return;
    throw coded('ERR_REQUIRE_CYCLE_MODULE/import', specifier, displayPath(importer.url));
  }
  const running = StringPrototypeStartsWith(job.url, 'file:') ? Module._cache[binding.filePath(job.url)] : undefined;
  if (running !== undefined && job.format !== 'module' && running[marks.executing]) {
    throw coded('ERR_REQUIRE_CYCLE_MODULE/commonjs', specifier, displayPath(importer.url));
  }
}

const from = (parent) => (parent?.filename ? ` (from ${parent.filename})` : '');

// A module that another walk loaded, and has not instantiated, is never finished by require().
function refuseUnfinished(job, filename, parent) {
  if (job.record >= 0 && binding.status(job.record) !== 'new') return;
  if (job.record >= 0 && job.failure !== undefined) throw job.failure.error;
  if (release.has('RequireRaceHasCode')) throw coded('ERR_REQUIRE_ESM_RACE_CONDITION', filename, `${parent?.filename}`);
  const status = job.record < 0 ? '' : 'Unexpected module status 0. ';
  throw coded('ERR_INTERNAL_ASSERTION/race', status, filename, from(parent));
}

function asyncModuleError(job, filename, parent, terse) {
  const printing = options.get('--experimental-print-required-tla');
  if (!release.has('RequireAsyncListsStack')) {
    if (printing) explain().reportRequiredAwait(job);
    const gap = printing || terse ? '' : ' ';
    const requirer = parent?.filename ? `\n  From ${parent.filename}${gap}` : '';
    return coded('ERR_REQUIRE_ASYNC_MODULE', `${requirer}\n  Requiring ${filename}${gap}`);
  }
  const lines = [`Required module: ${filename}`];
  if (parent) ArrayPrototypePush(lines, 'Require stack:');
  for (let module = parent; module; module = module.parent) {
    ArrayPrototypePush(lines, `- ${module.filename ?? module.id}`);
  }
  return coded(`ERR_REQUIRE_ASYNC_MODULE${printing ? '/shown' : ''}`, `\n${ArrayPrototypeJoin(lines, '\n')}`);
}

// Runs an instantiated graph, and gives what require returns for it.
function evaluateRequired(job, filename, parent) {
  const { record } = job;
  const status = binding.status(record);
  const stateFirst = !job.refused && !release.has('RequireChecksAwaitFirst');
  if (!(stateFirst && (status === 'evaluating' || status === 'errored')) && binding.isAsync(record)) {
    job.refused ||= status === 'instantiated';
    throw asyncModuleError(job, filename, parent, stateFirst && status === 'evaluated');
  }
  if (status === 'evaluating') throw coded('ERR_REQUIRE_CYCLE_MODULE/evaluating', filename, from(parent));
  const { imported } = jobs.current;
  jobs.current.imported = undefined;
  try {
    binding.evaluateSync(record);
  } catch (error) {
    throw explain().evaluationFailure(error, job.url, false);
  } finally {
    jobs.current.imported = imported;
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

function load(job) {
  const asyncHooks = hooks.async;
  if (!release.has('RequireRunsAsyncHooks')) hooks.async = null;
  try {
    jobs.loadDepthFirst(job, 'require', refuseCycle);
  } finally {
    hooks.async = asyncHooks;
  }
  graph.instantiate(job);
}

function requireESM(module, filename, source, parent) {
  const url = binding.fileURL(filename[0] === '/' ? filename : require('path').resolve(filename));
  secretsOf(module).isESM = true;
  const job = jobs.jobForSource(url, source);
  if (job.owner === null) load(job);
  else refuseUnfinished(job, filename, parent);
  module.exports = evaluateRequired(job, filename, parent);
  trace(filename, parent);
}

module.exports = { requireESM, evaluateRequired };
