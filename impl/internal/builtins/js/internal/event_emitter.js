// The EventEmitter class. `process` is one, so this file is compiled at every start: what is rarely needed is in
// internal/events/rare, and the statics are in events.
//
// Packages read `_events` directly, so it has Node's shape: a lone listener is stored bare, several in an array.

const {
  ArrayPrototypeMap, ArrayPrototypePush, ArrayPrototypeSlice, ArrayPrototypeSplice, ArrayPrototypeUnshift,
  ObjectAssign, ObjectDefineProperty, ObjectGetPrototypeOf, ReflectApply, ReflectOwnKeys,
} = primordials;
const { kCapture, kErrorMonitor, kShapeMode } = require('internal/events/symbols');

const rare = () => require('internal/events/rare');
const unwrap = (listener) => listener.listener ?? listener;

function EventEmitter(options) {
  ReflectApply(EventEmitter.init, this, [options]);
}

EventEmitter.defaultMaxListeners = 10;
EventEmitter.init = function(options) {
  const inherited = this._events === undefined || this._events === ObjectGetPrototypeOf(this)._events;
  if (inherited) forgetAll(this);
  this[kShapeMode] = !inherited;
  this._maxListeners ||= undefined;
  const capture = options?.captureRejections;
  if (capture) require('internal/validators').validateBoolean(capture, 'options.captureRejections');
  this[kCapture] = capture || EventEmitter.prototype[kCapture];
};

function forgetAll(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
}

function checkListener(listener) {
  if (typeof listener !== 'function') require('internal/validators').validateFunction(listener, 'listener');
}

// snapshot gives a copy, so that a listener may add and remove others while an event is being delivered.
function snapshot(emitter, type) {
  const stored = emitter._events?.[type];
  if (stored === undefined) return [];
  return typeof stored === 'function' ? [stored] : ArrayPrototypeSlice(stored);
}

function add(emitter, type, listener, insert) {
  checkListener(listener);
  if (emitter._events === undefined) forgetAll(emitter);
  if (emitter._events.newListener !== undefined) emitter.emit('newListener', type, unwrap(listener));
  const events = emitter._events;
  if (events[type] === undefined) {
    events[type] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof events[type] === 'function') events[type] = [events[type]];
  const count = insert(events[type], listener);
  const limit = emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
  if (limit > 0 && count > limit && !events[type].warned) rare().warnOfLeak(emitter, type, limit);
  return emitter;
}

function firingOnce(emitter, type, listener) {
  checkListener(listener);
  let fired = false;
  function wrapper(...args) {
    if (fired) return undefined;
    fired = true;
    emitter.removeListener(type, wrapper);
    return ReflectApply(listener, emitter, args);
  }
  if (!internalBinding('release').has('OnceWrapperUnbound')) {
    ObjectDefineProperty(wrapper, 'name', { __proto__: null, value: 'bound onceWrapper' });
  }
  wrapper.listener = listener;
  return wrapper;
}

function addListener(type, listener) { return add(this, type, listener, ArrayPrototypePush); }

function removeListener(type, listener) {
  checkListener(listener);
  const list = snapshot(this, type);
  let at = list.length - 1;
  while (at >= 0 && list[at] !== listener && list[at].listener !== listener) at--;
  if (at < 0) return this;
  const events = this._events;
  if (list.length > 2) ArrayPrototypeSplice(events[type], at, 1);
  else if (list.length === 2) events[type] = list[1 - at];
  else forget(this, type);
  if (events.removeListener !== undefined) this.emit('removeListener', type, unwrap(listener));
  return this;
}

function forget(emitter, type) {
  if (emitter._events[type] !== undefined) emitter._eventsCount--;
  delete emitter._events[type];
}

ObjectAssign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
  [kCapture]: false,
  setMaxListeners(n) {
    this._maxListeners = rare().checkLimit(n, 'setMaxListeners');
    return this;
  },
  getMaxListeners() { return this._maxListeners ?? EventEmitter.defaultMaxListeners; },
  emit(type, ...args) {
    if (type === 'error' && this._events?.[kErrorMonitor] !== undefined) rare().monitor(this, args);
    const list = snapshot(this, type);
    if (type === 'error' && list.length === 0) throw rare().unhandled(args[0]);
    for (let i = 0; i < list.length; i++) {
      const result = ReflectApply(list[i], this, args);
      if (result !== undefined && result !== null && this[kCapture]) rare().capture(this, result, type, args);
    }
    return list.length > 0;
  },
  addListener,
  on: addListener,
  prependListener(type, listener) { return add(this, type, listener, ArrayPrototypeUnshift); },
  once(type, listener) {
    this.on(type, firingOnce(this, type, listener));
    return this;
  },
  prependOnceListener(type, listener) {
    this.prependListener(type, firingOnce(this, type, listener));
    return this;
  },
  removeListener,
  off: removeListener,
  removeAllListeners(type) {
    if (this._events === undefined) return this;
    if (this._events.removeListener !== undefined) rare().removeOneByOne(this, arguments.length === 0, type);
    if (arguments.length === 0) forgetAll(this);
    else if (this._events.removeListener === undefined) forget(this, type);
    return this;
  },
  listeners(type) { return ArrayPrototypeMap(snapshot(this, type), unwrap); },
  rawListeners(type) { return snapshot(this, type); },
  listenerCount(type, listener) {
    const list = snapshot(this, type);
    if (listener === undefined || listener === null) return list.length;
    let count = 0;
    for (let i = 0; i < list.length; i++) if (list[i] === listener || list[i].listener === listener) count++;
    return count;
  },
  eventNames() { return this._eventsCount > 0 ? ReflectOwnKeys(this._events) : []; },
});

module.exports = EventEmitter;
