// Preloaded into the traced run of a case. It logs which file is evaluated when, and require.cache at exit.
// It requires nothing and leaves process.nextTick alone, since either changes what some runtimes do next. It
// captures what it calls, because cases patch the built-in prototypes.
'use strict';

const { defineProperty, keys, create } = Object;
const { apply } = Reflect;
const { stringify } = JSON;
const { endsWith } = String.prototype;
const { cache } = require;
// Each is the way that loads nothing in its runtime. In bun, process._rawDebug reorders ticks and microtasks.
const write = (typeof Bun === 'undefined' && process._rawDebug) || console.error;

// Workers and children may load the probe too. The reader keeps only the lines of the first instance.
const prefix = `@@nodediff ${Math.random()} `;

function log(kind, json) {
  write(`${prefix}{"${kind}":${json}}`);
}

function quote(value) {
  return stringify(typeof value === 'string' ? value : '');
}

function removeFrom(list, item, before) {
  const index = list ? list.indexOf(item) : -1;
  if (index >= before) list.splice(index - before, before + 1);
}

function hide() {
  delete cache[__filename];
  const paths = module.constructor._pathCache || {};
  for (const key of keys(paths)) {
    if (paths[key] === __filename) delete paths[key];
  }
  removeFrom(process.execArgv, __filename, 1);
  const added = `--require ${__filename} `;
  const options = process.env.NODE_OPTIONS;
  if (options && options.startsWith(added)) process.env.NODE_OPTIONS = options.slice(added.length);
}

// JSON cannot hold a marker, so it is noticed in the cache at the next one.
let knownJSON = create(null);
let cacheSize = 0;
function logNewJSON() {
  const names = keys(cache);
  cacheSize = names.length;
  const present = create(null);
  for (let i = 0; i < names.length; i++) {
    if (!apply(endsWith, names[i], ['.json'])) continue;
    present[names[i]] = true;
    if (!knownJSON[names[i]]) log('json', quote(names[i]));
  }
  knownJSON = present;
}

// Reading every key at every marker takes quadratic time, so a large cache is read only when one of the case's own
// JSON files has come or gone. Package probe fills in the list.
const STAGED_JSON = [];
const LARGE_CACHE = 500;
function mayHaveNewJSON() {
  if (cacheSize < LARGE_CACHE) return true;
  for (let i = 0; i < STAGED_JSON.length; i++) {
    if (STAGED_JSON[i] in cache !== STAGED_JSON[i] in knownJSON) return true;
  }
  return false;
}

function describe(key) {
  const entry = cache[key] || create(null);
  const list = entry.children || [];
  let children = '';
  for (let i = 0; i < list.length; i++) {
    const id = list[i] && list[i].id;
    if (id !== __filename) children += (children && ',') + quote(id);
  }
  return `{"key":${quote(key)},"id":${quote(entry.id)},"loaded":${entry.loaded === true},` +
    `"parent":${quote(entry.parent && entry.parent.id)},"children":[${children}]}`;
}

function dump() {
  logNewJSON();
  const names = keys(cache);
  let entries = '';
  for (let i = 0; i < names.length; i++) {
    if (names[i] !== __filename) entries += (entries && ',') + describe(names[i]);
  }
  log('cache', `[${entries}]`);
}

function install() {
  log('execPath', quote(process.execPath));
  defineProperty(global, '__nd', {
    value(file) {
      if (mayHaveNewJSON()) logNewJSON();
      log('file', quote(file));
    },
  });
  // The listener serves runtimes that do not exit through process.emit. The wrapper sees what later listeners do.
  process.on('exit', dump);
  const inner = process.emit;
  defineProperty(process, 'emit', {
    configurable: true,
    writable: true,
    value: function emit(event) {
      try {
        return apply(inner, this, arguments);
      } finally {
        if (event === 'exit') dump();
      }
    },
  });
}

hide();
// Off the main thread, which includes the one that runs module hooks, Node marks process.chdir as disabled.
if (typeof __nd !== 'function' && !(process.chdir && process.chdir.disabled)) install();
