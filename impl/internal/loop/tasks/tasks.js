// The nextTick queue, and the order in which ticks, microtasks and rejected promises are dealt with.
const { PromisePrototypeThen, PromiseResolve, ReflectApply } = primordials;
const { context: currentContext, hasRejections, runJobs, setContext } = internalBinding('tasks');

// Package gonode looks at `first`, to spare a call of settle.
const queue = { first: null };
let last = null;
let tracking = false; // Until the first AsyncLocalStorage is made, every async context is undefined.

function trackContexts() { tracking = true; }

function enterContext(context) {
  if (tracking) setContext(context);
}

function checkCallback(callback) {
  if (typeof callback !== 'function') require('internal/validators').validateFunction(callback, 'callback');
}

// Tells whether the callback returned.
function attempt(callback, args) {
  try {
    if (args === undefined) callback();
    else ReflectApply(callback, undefined, args);
    return true;
  } catch (error) {
    require('internal/process/fatal').raise(error, false);
    return false;
  }
}

function nextTick(callback, ...args) {
  checkCallback(callback);
  if (process._exiting) return;
  const tick = { callback, args, context: tracking ? currentContext() : undefined, next: null };
  if (queue.first === null) queue.first = tick;
  else last.next = tick;
  last = tick;
}

function runTicks() {
  while (queue.first !== null) {
    const tick = queue.first;
    queue.first = tick.next;
    if (tracking) setContext(tick.context);
    attempt(tick.callback, tick.args);
  }
  if (tracking) setContext(undefined);
}

function queueMicrotask(callback) {
  checkCallback(callback);
  PromisePrototypeThen(PromiseResolve(), () => attempt(callback, []));
}

// Runs ticks and microtasks until none is left, and then judges rejected promises, which may queue more.
function settle() {
  for (;;) {
    runTicks();
    if (!attempt(runJobs) || queue.first !== null) continue;
    if (!hasRejections()) return;
    attempt(require('internal/rejections').judge, []);
  }
}

// One callback of the event loop.
function enter(callback) {
  attempt(callback);
  settle();
}

module.exports = {
  attempt, currentContext, enter, enterContext, nextTick, queue, queueMicrotask, settle, trackContexts,
};
