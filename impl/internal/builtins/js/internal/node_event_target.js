// An EventTarget that also has the methods of an EventEmitter. Listeners added with those get a value, not its event.

const { ObjectDefineProperty, ReflectApply, SafeWeakMap } = primordials;
const { CustomEvent, EventTarget, dispatch, kPlain, stateOf } = require('internal/event_target');
const { validateString } = require('internal/validators');

const entriesOf = (target, type) => stateOf(target).listeners.get(`${type}`) ?? [];

class NodeEventTarget extends EventTarget {
  setMaxListeners(limit) { require('events').setMaxListeners(limit, this); }

  getMaxListeners() { return stateOf(this).limit; }

  eventNames() { return [...stateOf(this).listeners.keys()].filter((type) => entriesOf(this, type).length > 0); }

  listenerCount(type) { return entriesOf(this, type).length; }

  off(type, listener, options) {
    this.removeEventListener(type, listener, options);
    return this;
  }

  removeListener(type, listener, options) { return this.off(type, listener, options); }

  on(type, listener) {
    this.addEventListener(type, listener, { [kPlain]: true });
    return this;
  }

  addListener(type, listener) { return this.on(type, listener); }

  emit(type, detail) {
    validateString(type, 'type');
    const heard = entriesOf(this, type).length > 0;
    dispatch(this, type, detail, () => new CustomEvent(type, { detail }));
    return heard;
  }

  once(type, listener) {
    this.addEventListener(type, listener, { once: true, [kPlain]: true });
    return this;
  }

  removeAllListeners(type) {
    for (const each of type === undefined ? this.eventNames() : [type]) {
      for (const { callback, capture } of entriesOf(this, each)) this.removeEventListener(each, callback, { capture });
    }
    return this;
  }
}

// Gives a class a property such as onmessage. Its listener keeps its place while one function replaces another.
function defineHandler(prototype, type) {
  const handlers = new SafeWeakMap();
  function listener(event) { return ReflectApply(handlers.get(this), this, [event]); }
  ObjectDefineProperty(prototype, `on${type}`, {
    configurable: true,
    enumerable: true,
    get() { return handlers.get(this) ?? null; },
    set(handler) {
      handlers.set(this, handler);
      if (typeof handler === 'function') this.addEventListener(type, listener);
      else this.removeEventListener(type, listener);
    },
  });
}

module.exports = { NodeEventTarget, defineHandler };
