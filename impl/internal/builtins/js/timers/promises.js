const { Immediate, Timeout, clearImmediate, clearTimer } = require('internal/timers');
const { abortError } = require('internal/abort_error');
const { validateBoolean, validateNumber, validateObject, validateSignal } = require('internal/validators');

function check(options, delay) {
  if (delay !== undefined) validateNumber(delay, 'delay');
  validateObject(options, 'options');
  const { signal, ref = true } = options;
  if (signal !== undefined) validateSignal(signal, 'options.signal');
  validateBoolean(ref, 'options.ref');
  if (signal?.aborted) throw abortError(signal);
}

function wait(start, clear, value, options, delay) {
  return new Promise((resolve, reject) => {
    check(options, delay);
    const { signal, ref = true } = options;
    const task = start(() => {
      signal?.removeEventListener('abort', cancel);
      resolve(value);
    });
    function cancel() {
      clear(task);
      reject(abortError(signal));
    }
    if (!ref) task.unref();
    signal?.addEventListener('abort', cancel, { once: true });
  });
}

const setTimeout = (delay, value, options = {}) =>
  wait((done) => new Timeout(done, delay, [], false), clearTimer, value, options, delay);

const setImmediate = (value, options = {}) => wait((done) => new Immediate(done), clearImmediate, value, options);

async function* setInterval(delay, value, options = {}) {
  check(options, delay);
  const { signal, ref = true } = options;
  let owed = 0;
  let wake = () => {};
  const interrupt = () => wake();
  const timer = new Timeout(() => wake(++owed), delay, [], true);
  if (!ref) timer.unref();
  signal?.addEventListener('abort', interrupt);
  try {
    while (!signal?.aborted) {
      if (owed === 0) await new Promise((resolve) => { wake = resolve; });
      for (; owed > 0; owed--) yield value;
    }
    throw abortError(signal);
  } finally {
    timer.close();
    signal?.removeEventListener('abort', interrupt);
  }
}

class Scheduler {
  constructor() { throw require('internal/errors').coded('ERR_ILLEGAL_CONSTRUCTOR'); }

  yield() { return setImmediate(); }

  wait(delay, options) { return setTimeout(delay, undefined, options); }
}
const scheduler = { __proto__: Scheduler.prototype };

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
