// import: waiting for a graph to load, instantiating it and running it.

const { ArrayPrototypeIndexOf, Promise, PromisePrototypeThen, SafeSet, TypeError } = primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const steps = require('internal/modules/esm/steps');
const { all, current, formatOf, jobFor, jobForSource, loadConcurrently, loadDepthFirst, translate } =
  require('internal/modules/esm/jobs');

const explain = () => require('internal/modules/esm/explain');
const coded = (key) => require('internal/errors').coded(key);

// A realm that runs asynchronous hooks cannot block on itself.
const loadsDepthFirst = release.has('ImportLoadsDepthFirst') && !binding.isHooksRealm;

// As many microtasks pass here as in Node's loader. Each `await undefined` below is one of them.
const turns = release.turns();

// A cycle can lead to a module that a failed walk gave up (case interop/import-through-failed-cycle).
const abandoned = () => new TypeError("Cannot read properties of undefined (reading 'length')");

// Waits until every module that `job` reaches has its dependencies. The first failure to arrive is the one reported.
async function awaitGraph(job, seen) {
  if (seen.has(job)) return;
  seen.add(job);
  await job.linking;
  const { dependencies } = job;
  if (dependencies === null) throw abandoned();
  const pending = [];
  for (let i = 0; i < dependencies.length; i++) pending[i] = awaitGraph(dependencies[i], seen);
  if (pending.length === 0) await undefined;
  await all(pending);
}

// Binds the imports of a loaded graph to their exports, as require() does it: with no advice in its errors.
function instantiate(job) {
  const failure = binding.instantiate(job.record);
  if (failure !== undefined) throw failure.error;
}

// The format of the module that lacks an export, as far as the error's advice goes.
function blamedFormat(root, { target, specifier }) {
  if (!release.has('NamedExportAdviceAsksRoot')) return formatOf(target);
  return root.dependencies[ArrayPrototypeIndexOf(root.requests, specifier) / 2]?.format;
}

async function prepare(job) {
  try {
    if (loadsDepthFirst) {
      await undefined;
      const depth = binding.depth(job.record);
      for (let ticks = turns.perLevel * depth; ticks > 0; ticks--) await undefined;
      if (depth === 0) throw abandoned();
    } else {
      await awaitGraph(job, new SafeSet());
    }
    const failure = binding.instantiate(job.record);
    if (failure !== undefined) throw explain().linkFailure(failure, blamedFormat(job, failure));
  } catch (error) {
    job.failure = { error };
    throw error;
  }
}

function evaluate(job) {
  current.imported = job;
  const promise = binding.evaluate(job.record);
  const { escaped } = job;
  current.imported = job.escaped = undefined;
  if (escaped === undefined) return promise;
  // A throw arrives one microtask before a rejection would (case interop/entry-failure-takes-microtasks).
  PromisePrototypeThen(promise, undefined, () => {});
  throw escaped.error;
}

// What require() loaded is not walked again (case interop/import-left-by-failed-require). If another graph has started
// it, the import does not wait for its top-level await (case interop/import-skips-await-of-required).
function evaluateRequired(job) {
  if (binding.status(job.record) === 'new') {
    if (!release.has('ImportFinishesRequired')) throw coded('ERR_INTERNAL_ASSERTION/required');
    instantiate(job);
  }
  if (binding.status(job.record) === 'instantiated') job.running = evaluate(job);
  else binding.evaluateSync(job.record); // It only throws what the module threw.
  return job.running;
}

async function run(job, isEntry) {
  try {
    if (job.owner === 'require') {
      await undefined;
      const running = evaluateRequired(job);
      if (running !== undefined) await running;
    } else {
      if (job.record < 0 || binding.status(job.record) === 'new') job.prepared ??= prepare(job);
      await job.prepared;
      await undefined;
      await evaluate(job);
    }
  } catch (error) {
    if (job.failure === undefined) throw explain().evaluationFailure(error, job.url, binding.awaits(job.record));
    await undefined;
    throw error;
  } finally {
    job.running = undefined;
    for (let i = isEntry ? turns.sparedEntry : 0; i < turns.toSettle; i++) await undefined;
  }
}

function load(job) {
  if (loadsDepthFirst) loadDepthFirst(job, 'import');
  else loadConcurrently(job);
}

// Gives a promise of the namespace. Only the entry point has no parent.
async function importModule(specifier, parentURL, attributes) {
  let job;
  try {
    const resolved = steps.resolve(specifier, parentURL, attributes, !loadsDepthFirst);
    job = jobFor(loadsDepthFirst ? resolved : await resolved, attributes);
    if (parentURL === undefined) current.entry = job;
    load(job);
  } catch (error) {
    // An import whose hook can never settle does not settle either.
    if (error?.code === 'ERR_ASYNC_LOADER_REQUEST_NEVER_SETTLED') await new Promise(() => {});
    for (let i = 0; i <= turns.toSettle; i++) await undefined;
    throw error;
  }
  await run(job, parentURL === undefined);
  return binding.namespace(job.record);
}

// Gives a promise of what a module was compiled to. It is not linked, and nothing that it imports is loaded.
async function importCompiled(specifier, parentURL, attributes) {
  const job = jobFor(await steps.resolve(specifier, parentURL, attributes, true), attributes);
  if (job.record < 0) translate(job, await steps.load(job.url, job.format, job.attributes, true));
  return binding.sourceOf(job.record);
}

// Runs text as the entry point.
async function importSource(url, source) {
  load(current.entry = jobForSource(url, source));
  await run(current.entry, true);
}

module.exports = { importCompiled, importModule, importSource, instantiate };
