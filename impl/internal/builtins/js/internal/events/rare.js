// The paths of EventEmitter that most programs never take, kept apart so that start-up does not compile them.

const {
  ArrayPrototypeConcat, ArrayPrototypeForEach, Error, ObjectAssign, ReflectApply, ReflectOwnKeys, String, SymbolFor,
} = primordials;
const { coded, invalidArgType, outOfRange } = require('internal/errors');
const { kCapture, kErrorMonitor } = require('internal/events/symbols');

const inspect = (value, options) => require('internal/util/inspect').inspect(value, options);

function checkLimit(limit, name) {
  if (typeof limit !== 'number') throw invalidArgType(name, 'number', limit);
  if (!(limit >= 0)) throw outOfRange(name, '>= 0', limit);
  return limit;
}

function warnOfLeak(emitter, type, limit) {
  const listeners = emitter._events[type];
  listeners.warned = true;
  const count = listeners.length;
  const warning = new Error(`Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added to ` +
    `${inspect(emitter, { depth: -1 })}. MaxListeners is ${limit}. Use emitter.setMaxListeners() to increase limit`);
  process.emitWarning(ObjectAssign(warning, { name: 'MaxListenersExceededWarning', emitter, type, count }));
}

const emit = (emitter, head, args) => ReflectApply(emitter.emit, emitter, ArrayPrototypeConcat([head], args));
const monitor = (emitter, args) => emit(emitter, kErrorMonitor, args);

// unhandled gives what to throw for an 'error' event that nobody listens to.
function unhandled(value) {
  if (value instanceof Error) return value;
  return ObjectAssign(coded('ERR_UNHANDLED_ERROR', inspect(value)), { context: value });
}

// capture sends the rejection of a listener's promise back to its emitter.
function capture(emitter, result, type, args) {
  function report(error) {
    const handler = emitter[SymbolFor('nodejs.rejection')];
    if (typeof handler === 'function') {
      ReflectApply(handler, emitter, ArrayPrototypeConcat([error, type], args));
      return;
    }
    // An 'error' listener that itself rejects must not be called again.
    emitter[kCapture] = false;
    try {
      emitter.emit('error', error);
    } finally {
      emitter[kCapture] = true;
    }
  }
  try {
    const { then } = result;
    if (typeof then === 'function') ReflectApply(then, result, [undefined, (error) => process.nextTick(report, error)]);
  } catch (error) {
    emitter.emit('error', error);
  }
}

// removeOneByOne is removeAllListeners for an emitter whose 'removeListener' listeners must hear of each removal.
function removeOneByOne(emitter, everyType, type) {
  if (everyType) {
    ArrayPrototypeForEach(ReflectOwnKeys(emitter._events), (each) => {
      if (each !== 'removeListener') emitter.removeAllListeners(each);
    });
    emitter.removeAllListeners('removeListener');
    return;
  }
  const listeners = emitter.rawListeners(type);
  for (let i = listeners.length - 1; i >= 0; i--) emitter.removeListener(type, listeners[i]);
}

module.exports = { capture, checkLimit, monitor, removeOneByOne, unhandled, warnOfLeak };
