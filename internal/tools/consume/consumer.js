// Uses one entry point of a package as NODEDIFF_USE says, and prints what happens as lines of JSON, each adding to
// those before. It is the main script for an export, and is preloaded for a command. It must run on Node 8.
'use strict';

const { writeSync } = require('fs');

// How long work may go on once an export has loaded, or a command has been started.
const GRACE_MS = { require: 1000, import: 1000, bin: 5000 };
// These say how a value crossed between the two module systems, or belong to every function.
const INTEROP_NAMES = ['__esModule', 'module.exports'];
const FUNCTION_NAMES = ['arguments', 'caller', 'length', 'name', 'prototype'];

// The package may replace any of them.
const exit = process.exit.bind(process);
const { stringify } = JSON;
const startTimer = setTimeout;

const report = (facts) => writeSync(1, `\nnodediff-use ${stringify(facts)}\n`);
const isReference = (value) => Object(value) === value;

function attempt(action) {
  try {
    return action();
  } catch (_) {
    return undefined;
  }
}

function describeError(error, depth = 0) {
  const text = (key) => attempt(() => error[key] === undefined ? undefined : String(error[key]));
  const cause = attempt(() => depth < 4 && error.cause ? describeError(error.cause, depth + 1) : undefined);
  const message = text('message') || attempt(() => isReference(error) ? stringify(error) : String(error));
  return { name: text('name'), code: text('code'), syscall: text('syscall'), stack: text('stack'), message, cause };
}

function typeOf(value) {
  if (value === null) return 'null';
  if (attempt(() => value[Symbol.toStringTag]) === 'Module') return 'module';
  return Array.isArray(value) || ArrayBuffer.isView(value) ? 'array' : typeof value;
}

function namesOf(value) {
  if (!isReference(value) || typeOf(value) === 'array') return [];
  const isOwn = (name) => typeof value !== 'function' || !FUNCTION_NAMES.includes(name) ||
    Object.prototype.propertyIsEnumerable.call(value, name);
  const names = attempt(() => Object.getOwnPropertyNames(value)) || [];
  return names.filter((name) => !INTEROP_NAMES.includes(name) && isOwn(name));
}

function mapNames(value, describe) {
  const table = Object.create(null);
  for (const name of namesOf(value)) table[name] = attempt(() => describe(name)) || 'unknown';
  return table;
}

// Two ways give one instance if they give the same object, or wrappers around the same objects.
function countInstances(imported, required) {
  if (imported === required || imported.default === required) return 1;
  const wrapped = namesOf(required).includes('default') ? {} : imported.default;
  const same = [];
  for (const side of [imported, wrapped]) {
    for (const name of namesOf(side)) {
      const pair = attempt(() => [side[name], required[name]]);
      if (pair && pair.every(isReference)) same.push(pair[0] === pair[1]);
    }
  }
  return (same.length > 0 ? same.every(Boolean) : typeOf(required) === 'module') ? 1 : 2;
}

// Getters, and loading the other way, run code that a user need not run. So they wait until the verdict is in.
function inspect({ way, specifier }, value) {
  report({ settled: true });
  report({ names: mapNames(value, (name) => typeOf(value[name])) });
  if (way === 'import') report({ instances: attempt(() => countInstances(value, require(specifier))) });
}

// An error that the package does not handle ends the process, on every version. It is thrown on, since only the
// runtime's own report has the place of a syntax error in an ES module.
function watch() {
  const throwIfAlone = (event, error) => {
    if (process.listenerCount(event) === 1) throw error;
  };
  Error.stackTraceLimit = 50; // The loader's own frames can use up the usual ten.
  process.on('exit', () => report({ exited: { stack: attempt(() => String(new Error().stack)) } }));
  process.on('warning', (warning) => report({ warning: describeError(warning) }));
  process.on('unhandledRejection', (reason) => throwIfAlone('unhandledRejection', reason));
  process.on('uncaughtException', (error) => {
    report({ uncaught: describeError(error) });
    throwIfAlone('uncaughtException', error);
  });
}

function endSoon(way) {
  const timer = startTimer(() => exit(), GRACE_MS[way]);
  if (timer.unref) timer.unref();
}

// Many commands catch the failure of their own loading, and print it.
function watchCommand() {
  const print = console.error;
  console.error = function error(...values) {
    for (const value of values) if (value instanceof Error) report({ printed: describeError(value) });
    return print.apply(this, values);
  };
  endSoon('bin');
}

async function importValue(specifier, json) {
  return require(json ? './import_json.js' : './import.js')(specifier);
}

function load(use) {
  const loaded = ({ value }) => {
    report({ loaded: true, type: typeOf(value), names: mapNames(value, () => '') });
    process.on('exit', (status) => status || process.exitCode || inspect(use, value));
    endSoon(use.way);
  };
  const failed = (error) => {
    report({ refused: describeError(error) });
    throw error;
  };
  if (use.way === 'import') {
    const blame = (error) => importValue(use.json ? './package.json' : './import.js', use.json)
      .then(() => failed(error), () => report({ unable: true }));
    return importValue(use.specifier, use.json).then(loaded, blame);
  }
  let value;
  try {
    value = require(use.specifier);
  } catch (error) {
    failed(error);
  }
  return loaded({ value });
}

// A command's children and workers inherit the preload, and find nothing to do.
const use = JSON.parse(process.env.NODEDIFF_USE || 'null');
delete process.env.NODEDIFF_USE;
if (use) {
  watch();
  if (use.way === 'bin') watchCommand();
  else load(use);
}
