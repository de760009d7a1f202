// The module cache, and the walks that load a graph, link it and run it.

const {
  ArrayPrototypePop, ArrayPrototypePush, ObjectSetPrototypeOf, Promise, PromisePrototypeThen, StringPrototypeStartsWith,
} = primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const steps = require('internal/modules/esm/steps');

const explain = () => require('internal/modules/esm/explain');
const translators = () => require('internal/modules/esm/translators');

// A realm that runs asynchronous hooks cannot block on itself.
const loadsDepthFirst = release.has('ImportLoadsDepthFirst') && !binding.isHooksRealm;
const readsAsynchronously = !release.has('ImportReadsSynchronously');
const stripsTypes = internalBinding('options').get('--experimental-strip-types');

// Jobs by URL, followed by the "type" attribute if there is one.
const cache = { __proto__: null };
let entry;

// One module, from the moment its URL is known.
class Job {
  constructor(key, url, format, attributes) {
    this.key = key;
    this.url = url;
    this.format = format;
    this.attributes = attributes;
    this.record = -1; // the engine's record, once loaded
    this.requests = null; // specifiers and their attributes, in turn
    this.dependencies = null; // a job for each request, once all are resolved
    this.instantiated = false;
    this.linkError = undefined;
    this.loading = undefined; // promises of the walk by levels; a rejection makes the failure permanent
    this.linking = undefined;
    this.prepared = undefined; // a promise of the whole graph being ready to run
  }
}

ObjectSetPrototypeOf(Job.prototype, null);

// Gives the cached job for a resolved module, or a new one.
function jobFor({ url, format, importAttributes }, requested) {
  const attributes = importAttributes ?? requested;
  const type = attributes === undefined ? undefined : attributes.type;
  const key = type === undefined ? url : `${url} ${type}`;
  return cache[key] ??= new Job(key, url, format, attributes);
}

// Turns what the load step gave into a record.
function translate(job, loaded) {
  const { format } = loaded;
  job.format = format;
  if (format === 'module' || (format === 'module-typescript' && stripsTypes)) {
    const url = loaded.responseURL ?? job.url;
    const text = steps.toJavaScript(loaded.source, format, url);
    job.record = binding.compile(url, text, steps.isHooked(), (meta) => initialiseMeta(meta, url, job === entry));
    job.requests = binding.requests(job.record);
  } else {
    job.record = translators().translate(job, loaded, job === entry);
    job.requests = [];
  }
  if (job.requests.length === 0) job.dependencies = [];
}

function initialiseMeta(meta, url, isMain) {
  if (StringPrototypeStartsWith(url, 'file:')) {
    const filename = binding.filePath(url);
    meta.dirname = require('path').dirname(filename);
    meta.filename = filename;
  }
  if (release.has('ImportMetaMain')) meta.main = isMain;
  const takesParent = internalBinding('options').get('--experimental-import-meta-resolve');
  meta.resolve = function resolve(specifier, parentURL = url) {
    if (takesParent && typeof parentURL !== 'string' && !require('internal/url').isURL(parentURL)) {
      throw require('internal/errors').invalidArgType('parentURL', ['string', 'URL'], parentURL);
    }
    try {
      return steps.resolve(`${specifier}`, takesParent ? `${parentURL}` : url, undefined, false).url;
    } catch (error) {
      const namesURL = error?.code === 'ERR_MODULE_NOT_FOUND' || error?.code === 'ERR_UNSUPPORTED_DIR_IMPORT';
      if (namesURL && error.url) return error.url;
      throw error;
    }
  };
  meta.url = url;
}

function link(job, dependencies) {
  const records = [];
  for (let i = 0; i < dependencies.length; i++) records[i] = dependencies[i].record;
  binding.link(job.record, records);
}

// Loads a graph synchronously, each import to its depth before the next. A failed graph is forgotten, and can be
// tried again. The walk keeps its own stack, so that a long chain cannot overflow the engine's.
// `inspect` sees every new edge before it is followed.
function loadDepthFirst(root, inspect) {
  const visited = { __proto__: null };
  const stack = [];
  const enter = (job) => {
    if (job.instantiated || visited[job.key] !== undefined) return;
    visited[job.key] = job;
    if (job.record < 0) translate(job, steps.load(job.url, job.format, job.attributes, false));
    ArrayPrototypePush(stack, { job, found: [] });
  };
  try {
    enter(root);
    while (stack.length > 0) {
      const { job, found } = stack[stack.length - 1];
      if (found.length * 2 === job.requests.length) {
        job.dependencies = found;
        ArrayPrototypePop(stack);
      } else {
        // A walk by levels may have resolved this module's imports, and stopped short of loading them.
        const dependency = job.dependencies?.[found.length] ?? resolveRequest(job, found.length * 2, inspect);
        found[found.length] = dependency;
        enter(dependency);
      }
    }
  } catch (error) {
    for (const key in visited) if (visited[key].loading === undefined) delete cache[key];
    throw error;
  }
}

function resolveRequest(job, index, inspect) {
  const specifier = job.requests[index];
  const attributes = job.requests[index + 1];
  const dependency = jobFor(steps.resolve(specifier, job.url, attributes, false), attributes);
  inspect?.(dependency, specifier, job);
  return dependency;
}

async function loadOne(job) {
  try {
    if (readsAsynchronously && StringPrototypeStartsWith(job.url, 'file:') && binding.format(job.url) !== 'commonjs') {
      await new Promise(binding.afterIO);
    }
    const pending = steps.load(job.url, job.format, job.attributes, true);
    const loaded = steps.hooks.async === null ? pending : await pending;
    if (job.record < 0) translate(job, loaded);
  } catch (error) {
    if (!readsAsynchronously) delete cache[job.key];
    throw error;
  }
}

async function resolveRequests(job) {
  const { requests } = job;
  const dependencies = [];
  for (let i = 0; i < requests.length; i += 2) {
    const resolved = steps.resolve(requests[i], job.url, requests[i + 1], true);
    dependencies[i / 2] = jobFor(steps.hooks.async === null ? resolved : await resolved, requests[i + 1]);
  }
  job.dependencies ??= dependencies;
}

// Waits for promises in order. All are being handled, so that only the first failure is reported.
async function awaitAll(promises) {
  for (let i = 0; i < promises.length; i++) PromisePrototypeThen(promises[i], undefined, () => {});
  for (let i = 0; i < promises.length; i++) await promises[i];
}

// Loads a graph a level at a time, letting other work run in between.
async function loadByLevel(root) {
  const seen = { __proto__: null };
  for (let level = [root]; level.length > 0; level = nextLevel(level, seen)) {
    const loading = [];
    const linking = [];
    for (let i = 0; i < level.length; i++) {
      if (level[i].record < 0) ArrayPrototypePush(loading, level[i].loading ??= loadOne(level[i]));
    }
    if (loading.length > 0) await awaitAll(loading);
    for (let i = 0; i < level.length; i++) {
      if (level[i].dependencies === null) ArrayPrototypePush(linking, level[i].linking ??= resolveRequests(level[i]));
    }
    if (linking.length > 0) await awaitAll(linking);
  }
}

// Gives the jobs that `level` imports, without those that are instantiated or `seen`.
function nextLevel(level, seen) {
  const next = [];
  for (let i = 0; i < level.length; i++) seen[level[i].key] = true;
  for (let i = 0; i < level.length; i++) {
    const { dependencies } = level[i];
    for (let j = 0; j < dependencies.length; j++) {
      const job = dependencies[j];
      if (job.instantiated || seen[job.key]) continue;
      seen[job.key] = true;
      next[next.length] = job;
    }
  }
  return next;
}

// Binds the imports of a loaded graph to their exports, and gives the graph's depth.
// `describe` turns an import that names no export into the error to throw.
function instantiate(root, describe) {
  if (root.linkError !== undefined) throw root.linkError;
  const seen = { __proto__: null };
  const jobs = [];
  let depth = 0;
  for (let level = [root]; level.length > 0; level = nextLevel(level, seen), depth++) {
    for (let i = 0; i < level.length; i++) {
      jobs[jobs.length] = level[i];
      link(level[i], level[i].dependencies);
    }
  }
  const failure = binding.instantiate(root.record);
  if (failure !== undefined) throw root.linkError = describe(failure);
  for (let i = 0; i < jobs.length; i++) jobs[i].instantiated = true;
  return depth;
}

function describeLinkFailure(failure) {
  return explain().linkFailure(failure, cache[failure.target]?.format);
}

// Node's loader passes through chains of promises, one of which grows with the graph's depth. Programs can see
// that in the order of concurrent imports, so as many microtasks pass here (case esm/import-takes-microtasks).
const TICKS_TO_RESOLVE = loadsDepthFirst ? 1 : 2;
const TICKS_TO_SETTLE = readsAsynchronously ? 2 : 3;
const TICKS_TO_FAIL = readsAsynchronously ? 2 : 3;

function ticksToLink(depth) {
  if (loadsDepthFirst) return 1 + 2 * depth;
  return (readsAsynchronously ? 5 : 2) + (depth > 1 ? 4 : 0);
}

// An import whose hook can never settle does not settle either.
async function failImport(error) {
  if (error?.code === 'ERR_ASYNC_LOADER_REQUEST_NEVER_SETTLED') await new Promise(() => {});
  for (let i = 0; i < TICKS_TO_FAIL; i++) await undefined;
  throw error;
}

async function prepare(job) {
  try {
    if (loadsDepthFirst) loadDepthFirst(job);
    else await loadByLevel(job);
  } catch (error) {
    await failImport(error);
  }
  if (job.instantiated) return;
  for (let ticks = ticksToLink(instantiate(job, describeLinkFailure)); ticks > 0; ticks--) await undefined;
}

async function run(job) {
  await (job.prepared ??= prepare(job));
  for (let i = 0; i < TICKS_TO_RESOLVE; i++) await undefined;
  try {
    await binding.evaluate(job.record);
  } catch (error) {
    throw explain().evaluationFailure(error, job.url, binding.awaits(job.record));
  } finally {
    for (let i = 0; i < TICKS_TO_SETTLE; i++) await undefined;
  }
}

// Gives a promise of the namespace. Only the entry point has no parent.
async function importModule(specifier, parentURL, attributes) {
  let job;
  try {
    const resolved = steps.resolve(specifier, parentURL, attributes, !loadsDepthFirst);
    job = jobFor(steps.hooks.async === null || loadsDepthFirst ? resolved : await resolved, attributes);
  } catch (error) {
    await failImport(error);
  }
  if (parentURL === undefined) entry = job;
  await run(job);
  return binding.namespace(job.record);
}

// Gives the job for a module whose text is already at hand.
function jobForSource(url, source, isMain) {
  const job = jobFor({ url, format: 'module', importAttributes: undefined });
  if (isMain) entry = job;
  try {
    if (job.record < 0) translate(job, { format: 'module', source, responseURL: undefined });
  } catch (error) {
    delete cache[job.key]; // An import of the same URL decides its format afresh.
    throw error;
  }
  return job;
}

// Runs text as the entry point.
async function importSource(url, source) {
  await run(jobForSource(url, source, true));
}

module.exports = {
  importModule, importSource, jobFor, jobForSource, loadDepthFirst, instantiate, entry: () => entry,
};
