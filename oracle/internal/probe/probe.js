// Preloaded into the traced run of a case. It logs which file is evaluated when, what is thrown, where the program's
// own output ends, and require.cache at exit. It requires nothing and leaves process.nextTick alone, since either
// changes what some runtimes do next. It captures what it calls, because cases patch the built-in prototypes.
// Package probe joins it with its parts and its settings, and calls start. It runs on Node 8.
/* exported Fault, descriptor, start */
/* global SETTINGS, callerURL, describeThrown, watchStacks */
'use strict';

const { defineProperty, getOwnPropertyDescriptor: descriptor, keys, create } = Object;
const Fault = Error;
const { apply, set } = Reflect;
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
// JSON files has come or gone.
const LARGE_CACHE = 500;
function mayHaveNewJSON() {
  if (cacheSize < LARGE_CACHE) return true;
  const staged = SETTINGS.json;
  for (let i = 0; i < staged.length; i++) {
    if (staged[i] in cache !== staged[i] in knownJSON) return true;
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

// Gives the entry's module back what the runtime changes when anything is preloaded.
let restored = false;
function restoreEntry() {
  if (restored || !SETTINGS.entry || !process.mainModule) return;
  restored = true;
  for (const key of keys(SETTINGS.entry)) set(process.mainModule, key, SETTINGS.entry[key]);
}

function dump() {
  restoreEntry();
  logNewJSON();
  const names = keys(cache);
  let entries = '';
  for (let i = 0; i < names.length; i++) {
    if (names[i] !== __filename) entries += (entries && ',') + describe(names[i]);
  }
  log('cache', `[${entries}]`);
}

// Only an ES module has no arguments.
function marker(file, typeofArguments, atEnd) {
  if (!atEnd) {
    restoreEntry();
    if (mayHaveNewJSON()) logNewJSON();
    log('file', quote(file));
  }
  if (typeofArguments === 'undefined') log(atEnd ? 'finished' : 'began', quote(callerURL(marker) || file));
  return true;
}

function logThrown(value) {
  let description = 'null';
  try {
    description = describeThrown(value);
  } catch (_) {
    // A proxy or a getter threw, so the value cannot be given.
  }
  log('thrown', description);
}

// A property that was there keeps its other attributes.
function wrap(name, wrapper) {
  defineProperty(process, name, { configurable: true, writable: true, value: wrapper(process[name]) });
}

// The listeners serve runtimes that do not go through process.emit. The wrapper sees what later listeners do.
function watchEnding(sawAllStacks) {
  process.on('exit', () => {
    log('exiting', true);
    dump();
  });
  process.on('uncaughtExceptionMonitor', (value) => {
    const captured = process.hasUncaughtExceptionCaptureCallback && process.hasUncaughtExceptionCaptureCallback();
    if (captured || process.listenerCount('uncaughtException') > 0) return;
    dump();
    logThrown(value);
  });
  const end = (how) => {
    dump();
    log('sawAllStacks', sawAllStacks());
    log(how, true);
  };
  wrap('emit', (inner) => function emit(event, value) {
    if (event === 'warning') log('warned', true);
    if (event !== 'uncaughtException' && event !== 'uncaughtExceptionMonitor') {
      try {
        return apply(inner, this, arguments);
      } finally {
        if (event === 'exit') end('ended');
      }
    }
    try {
      const handled = apply(inner, this, arguments);
      if (!handled && event === 'uncaughtException') logThrown(value);
      return handled;
    } catch (second) {
      dump();
      logThrown(second);
      throw second;
    }
  });
  wrap('abort', (inner) => inner && function abort() {
    end('aborted');
    return apply(inner, this, arguments);
  });
}

function start() {
  hide();
  // Off the main thread, which includes the one that runs module hooks, Node marks process.chdir as disabled.
  if (typeof __nd === 'function' || (process.chdir && process.chdir.disabled)) return;
  log('start', `{"execPath":${quote(process.execPath)},"pid":${quote(`${process.pid}`)}}`);
  defineProperty(global, '__nd', { value: marker });
  watchEnding(SETTINGS.stacks ? watchStacks() : () => false);
}
