// node:events: the EventEmitter class with its statics.

const { ArrayPrototypeForEach, ObjectAssign, ObjectDefineProperties, SymbolFor } = primordials;
const EventEmitter = require('internal/event_emitter');
const { kCapture, kErrorMonitor } = require('internal/events/symbols');

const waiting = () => require('internal/events/waiting');
const checkLimit = (limit, name) => require('internal/events/rare').checkLimit(limit, name);

// targetState gives the listeners and limit of an EventTarget, and refuses anything else.
function targetState(target, name) {
  const state = require('internal/event_target').stateOf(target);
  if (state) return state;
  throw require('internal/errors').invalidArgType(name, ['EventEmitter', 'EventTarget'], target);
}

function getEventListeners(emitter, type) {
  if (typeof emitter?.listeners === 'function') return emitter.listeners(type);
  return (targetState(emitter, 'emitter').listeners.get(type) ?? []).map((entry) => entry.callback);
}

function getMaxListeners(emitter) {
  if (typeof emitter?.getMaxListeners === 'function') return emitter._maxListeners ?? defaultMaxListeners;
  return targetState(emitter, 'emitter').limit;
}

function setMaxListeners(limit = defaultMaxListeners, ...targets) {
  checkLimit(limit, 'setMaxListeners');
  if (targets.length === 0) defaultMaxListeners = limit;
  ArrayPrototypeForEach(targets, (target) => {
    if (typeof target?.setMaxListeners === 'function') target.setMaxListeners(limit);
    else targetState(target, 'eventTargets').limit = limit;
  });
}

function listenerCount(emitter, type) {
  if (typeof emitter.listenerCount === 'function') return emitter.listenerCount(type);
  return getEventListeners(emitter, type).length;
}

let { defaultMaxListeners } = EventEmitter;

ObjectDefineProperties(EventEmitter, {
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(limit) { defaultMaxListeners = checkLimit(limit, 'defaultMaxListeners'); },
  },
  captureRejections: {
    enumerable: true,
    get: () => EventEmitter.prototype[kCapture],
    set(value) {
      require('internal/validators').validateBoolean(value, 'EventEmitter.captureRejections');
      EventEmitter.prototype[kCapture] = value;
    },
  },
});

module.exports = ObjectAssign(EventEmitter, {
  addAbortListener: (signal, listener) => waiting().addAbortListener(signal, listener),
  once: (emitter, name, options) => waiting().once(emitter, name, options),
  on: (emitter, name, options) => waiting().on(emitter, name, options),
  getEventListeners,
  getMaxListeners,
  listenerCount,
  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: SymbolFor('nodejs.rejection'),
  errorMonitor: kErrorMonitor,
  setMaxListeners,
});
require('internal/bootstrap/lazy').defineLazy(EventEmitter, 'EventEmitterAsyncResource',
  () => require('internal/events/async_resource').EventEmitterAsyncResource);
