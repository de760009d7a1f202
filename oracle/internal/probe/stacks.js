// Part of the probe: what it learns from stack traces.
/* exported callerURL, watchStacks */
/* global Fault, apply, defineProperty, descriptor, log, quote */

const { includes } = String.prototype;
const { captureStackTrace } = Error;
const data = (value) => ({ __proto__: null, value, configurable: true, writable: true });

function swap(key, value, work) {
  const before = descriptor(Fault, key);
  defineProperty(Fault, key, data(value));
  try {
    return work();
  } finally {
    if (before) defineProperty(Fault, key, before);
    else delete Fault[key];
  }
}

// Returns the URL or path of the code that called marker, or nothing if the runtime does not tell.
function callerURL(marker) {
  try {
    return swap('stackTraceLimit', 1, () => swap('prepareStackTrace', (_, sites) => sites[0].getFileName(), () => {
      const holder = {};
      captureStackTrace(holder, marker);
      return holder.stack;
    }));
  } catch (_) {
    return undefined;
  }
}

// Logs the frames of every stack that the runtime formats. Returns a function that says whether that was all of
// them: a program's own formatter, a child process and a worker make stacks that are not seen here.
function watchStacks() {
  const format = Fault.prepareStackTrace;
  const loaded = process.moduleLoadList || [];
  let whole = typeof format === 'function' && loaded.length > 0 && !Object.isFrozen(Fault);
  if (!whole) return () => false;
  function watcher(error, sites) {
    const stack = apply(format, this, [error, sites]);
    // A frame of the probe's may have pushed one of the runtime's out.
    if (typeof stack !== 'string' || apply(includes, stack, [__filename])) whole = false;
    else log('stack', `{"text":${quote(stack)},"frames":${sites.length}}`);
    return stack;
  }
  defineProperty(Fault, 'prepareStackTrace', {
    configurable: true,
    get: () => watcher,
    set(value) {
      whole = false;
      defineProperty(Fault, 'prepareStackTrace', data(value));
    },
  });
  return () => {
    for (let i = 0; i < loaded.length; i++) {
      if (loaded[i] === 'NativeModule child_process' || loaded[i] === 'NativeModule internal/worker') return false;
    }
    return whole;
  };
}
