// The module cache, and the two walks that load a graph into it.
//
// Neither walk goes past a module that is in the cache already, and a failed walk leaves modules there that are loaded
// but not instantiated. graph.js and require.js say what becomes of those.

const {
  ArrayPrototypePop, ArrayPrototypePush, ObjectSetPrototypeOf, Promise, PromisePrototypeThen, StringPrototypeStartsWith,
} = primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const reading = require('internal/modules/esm/reading');
const steps = require('internal/modules/esm/steps');

const translators = () => require('internal/modules/esm/translators');

const readsAsynchronously = !release.has('ImportReadsSynchronously');
const stripsTypes = internalBinding('options').get('--experimental-strip-types');

// Jobs by URL, followed by the "type" attribute if there is one.
const cache = { __proto__: null };
// The job of the entry point, and the one that an import is evaluating just now, with no require() in between.
const current = { entry: undefined, imported: undefined };

// One module, from the moment its URL is known.
class Job {
  constructor(key, url, format, attributes) {
    this.key = key;
    this.url = url;
    this.format = format;
    this.attributes = attributes;
    this.owner = null; // 'import' or 'require': whose walk came upon it first
    this.record = -1; // the engine's record, once loaded
    this.requests = null; // specifiers and their attributes, in turn
    this.dependencies = null; // a job for each request, once all are loaded
    this.loading = undefined; // in the concurrent walk, promises that `record` and `dependencies` are set
    this.linking = undefined;
    this.prepared = undefined; // once it is imported by name, a promise of its graph being instantiated
    this.failure = undefined; // { error }, if that promise was rejected
    this.escaped = undefined; // { error }, while a CommonJS dependency's failure leaves its evaluation as a throw
    this.refused = false; // whether require() found a top-level await in its graph before that had started
    this.running = undefined; // if require() loaded it, the promise of an import that is now evaluating it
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
  if (job.record >= 0) return; // Another walk has overtaken this one.
  const { format } = loaded;
  job.format = format;
  reading.patchedReader('commonjs');
  if (format === 'module' || (format === 'module-typescript' && stripsTypes)) {
    const url = loaded.responseURL ?? job.url;
    const text = steps.toJavaScript(loaded.source, format, url);
    const initialise = (meta) => initialiseMeta(meta, url, job === current.entry);
    job.record = binding.compile(url, text, steps.isHooked(), initialise);
    job.requests = binding.requests(job.record);
  } else {
    job.record = translators().translate(job, loaded, job === current.entry);
    job.requests = binding.requests(job.record);
  }
}

function initialiseMeta(meta, url, isMain) {
  if (StringPrototypeStartsWith(url, 'file:')) {
    const filename = binding.filePath(url);
    meta.dirname = require('path').dirname(filename);
    meta.filename = filename;
  }
  if (release.has('ImportMetaMain')) meta.main = isMain;
  const takesParent = internalBinding('options').get('--experimental-import-meta-resolve');
  const resolver = function resolve(specifier, parentURL = url) {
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
  if (!binding.isHooksRealm) meta.resolve = resolver; // case hooks/thread-lacks-meta-resolve
  meta.url = url;
}

// Gives the job for a module whose text is already at hand.
function jobForSource(url, source) {
  const job = jobFor({ url, format: 'module', importAttributes: undefined });
  try {
    if (job.owner === null) translate(job, { format: 'module', source, responseURL: undefined });
  } catch (error) {
    delete cache[job.key]; // An import of the same URL decides its format afresh.
    throw error;
  }
  return job;
}

function link(job, dependencies) {
  const records = [];
  for (let i = 0; i < dependencies.length; i++) records[i] = dependencies[i].record;
  if (records.length > 0) binding.link(job.record, records);
  job.dependencies = dependencies;
}

// A module is not in the cache while hooks are loading it (case hooks/sync-hook-imports-what-it-loads).
function loadNow(job) {
  cache[job.key] = undefined;
  translate(job, steps.load(job.url, job.format, job.attributes, false));
  cache[job.key] = job;
}

// Loads a graph synchronously, each import to its depth before the next. The modules on the way to a failure are
// forgotten, and can be tried again. The walk keeps its own stack, so that a long chain cannot overflow the engine's.
// `inspect` sees every edge, and whether its module is new, before that module's own imports are followed.
// Without it, a module that another walk is still waiting for is loaded here.
function loadDepthFirst(root, owner, inspect) {
  const stack = [];
  const enter = (job) => {
    if (job.owner !== null && (job.record >= 0 || inspect !== undefined)) return false;
    job.owner ??= owner;
    ArrayPrototypePush(stack, { job, found: [] });
    if (job.record < 0) loadNow(job);
    return true;
  };
  try {
    enter(root);
    while (stack.length > 0) {
      const { job, found } = stack[stack.length - 1];
      const index = found.length * 2;
      if (index === job.requests.length) {
        link(job, found);
        ArrayPrototypePop(stack);
      } else {
        const specifier = job.requests[index];
        const attributes = job.requests[index + 1];
        const next = found[found.length] = jobFor(steps.resolve(specifier, job.url, attributes, false), attributes);
        if (!job.requests.sourceAt[index]) {
          const isNew = enter(next);
          inspect?.(next, isNew, specifier, job);
        } else if (next.record < 0) {
          loadNow(next); // Its own imports are not needed.
        }
      }
    }
  } catch (error) {
    for (let i = 0; i < stack.length; i++) delete cache[stack[i].job.key];
    throw error;
  }
}

// Settles as Promise.all would, but with no value, and without the methods that a script can replace.
function all(promises) {
  return new Promise((resolve, reject) => {
    let left = promises.length;
    if (left === 0) resolve();
    const countDown = () => {
      if (--left === 0) resolve();
    };
    for (let i = 0; i < promises.length; i++) PromisePrototypeThen(promises[i], countDown, reject);
  });
}

// Starts to load a graph. Each module goes on by itself, whatever happens to the others, and its failure is for good.
function loadConcurrently(job) {
  if (job.owner !== null) return;
  job.owner = 'import';
  job.loading = loadOne(job);
  job.linking = loadDependencies(job);
  PromisePrototypeThen(job.linking, undefined, () => {}); // It is reported by the imports that wait for it, if any.
}

// Takes as many turns and microtasks as an asynchronous read would. CommonJS is not read that way.
async function readLater(url) {
  const isRead = StringPrototypeStartsWith(url, 'file:') && binding.format(url) !== 'commonjs';
  const source = await (isRead ? reading.readLater(url) : undefined);
  await undefined;
  return source;
}

async function loadOne(job) {
  if (job.record >= 0) return;
  try {
    const given = readsAsynchronously ? await readLater(job.url) : undefined;
    const loaded = steps.load(job.url, job.format, job.attributes, true, given);
    translate(job, steps.hooks.async === null ? loaded : await loaded);
  } catch (error) {
    if (!readsAsynchronously) delete cache[job.key];
    throw error;
  }
}

async function loadDependencies(job) {
  await job.loading;
  const dependencies = [];
  const pending = [];
  for (let i = 0; i < job.requests.length / 2; i++) pending[i] = loadRequest(job, i, dependencies);
  if (pending.length > 0) {
    await all(pending);
    await undefined; // case esm/import-ticks-follow-depth
  }
  link(job, dependencies);
}

async function loadRequest({ url, requests }, index, dependencies) {
  const attributes = requests[index * 2 + 1];
  const job = dependencies[index] = jobFor(await steps.resolve(requests[index * 2], url, attributes, true), attributes);
  if (requests.sourceAt[index * 2]) return loadOne(job);
  loadConcurrently(job);
  await job.loading;
}

const formatOf = (url) => cache[url]?.format;

module.exports = { all, current, formatOf, jobFor, jobForSource, loadConcurrently, loadDepthFirst, translate };
