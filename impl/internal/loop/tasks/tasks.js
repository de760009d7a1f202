// The nextTick queue, and the two functions through which Go enters JavaScript. goja runs its microtasks when the
// outermost call returns, so ticks run inside that call, and Go calls settle() until neither kind is left.
const { PromisePrototypeThen, PromiseResolve, ReflectApply } = primordials;
const { guard, hasRejections } = internalBinding('tasks');

let first = null;
let last = null;

function checkCallback(callback) {
  if (typeof callback !== 'function') require('internal/validators').validateFunction(callback, 'callback');
}

// An exception is dealt with here, inside the frame: once it reached Go, pending microtasks would already have run.
function attempt(callback, args) {
  try {
    guard(ReflectApply, undefined, callback, undefined, args);
    return true;
  } catch (error) {
    require('internal/process/fatal').raise(error, false);
    return false;
  }
}

function nextTick(callback, ...args) {
  checkCallback(callback);
  if (process._exiting) return;
  const tick = { callback, args, next: null };
  if (first === null) first = tick;
  else last.next = tick;
  last = tick;
}

function runTicks() {
  while (first !== null) {
    const tick = first;
    first = tick.next;
    attempt(tick.callback, tick.args);
  }
}

function queueMicrotask(callback) {
  checkCallback(callback);
  PromisePrototypeThen(PromiseResolve(), () => attempt(callback, []));
}

function enter(callback) {
  attempt(callback, []);
  runTicks();
}

// Runs the ticks that microtasks queued, or else judges rejected promises. Tells whether it did anything.
function settle() {
  if (first !== null) runTicks();
  else if (hasRejections()) enter(require('internal/rejections').judge);
  else return false;
  return true;
}

module.exports = { attempt, enter, nextTick, queueMicrotask, runTicks, settle };
