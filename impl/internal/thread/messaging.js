// MessageChannel, MessagePort and structuredClone.

const binding = internalBinding('messaging');
const { coded, invalidArgType } = require('internal/errors');
const { Event, EventTarget } = require('internal/event_target');
const { serialize, deserialize, transferables } = require('internal/thread/clone');

// For each port: its end of the channel (null once closed or transferred), its handle on the loop, and its listeners.
const states = new WeakMap();

class MessageEvent extends Event {
  #data;
  #ports;

  constructor(type, init = {}) {
    super(type, init);
    this.#data = init.data;
    this.#ports = Object.freeze([...init.ports ?? []]);
  }

  get data() { return this.#data; }

  get ports() { return this.#ports; }
}

// A port keeps the loop alive, and delivers, only while something listens for messages.
function countListener(port, type, listener, added) {
  if (type !== 'message') return;
  const { listening } = states.get(port);
  if (added) listening.add(listener);
  else listening.delete(listener);
  if (listening.size === 0) {
    port.unref();
  } else if (added && listening.size === 1) {
    port.ref();
    port.start();
  }
}

// Listeners in Node's style get the message itself, and not its event.
function listen(port, type, listener, once) {
  const wrapper = (event) => {
    if (once) port.off(type, listener);
    listener.call(port, type === 'message' ? event.data : event);
  };
  states.get(port).wrappers.push({ type, listener, wrapper });
  port.addEventListener(type, wrapper);
  return port;
}

class MessagePort extends EventTarget {
  constructor(key) {
    if (key !== states) throw coded('ERR_CONSTRUCT_CALL_INVALID');
    super();
  }

  postMessage(value, transfer = undefined) {
    if (arguments.length === 0) throw coded('ERR_MISSING_ARGS/postMessage');
    const { end } = states.get(this);
    const message = serialize(value, transfer?.[Symbol.iterator] ? transfer : transfer?.transfer);
    if (end !== null) binding.send(end, message);
  }

  start() {
    const state = states.get(this);
    state.started = true;
    if (state.end !== null) state.handle.wake();
  }

  close(callback) {
    const { end } = states.get(this);
    if (typeof callback === 'function') this.once('close', callback);
    if (end !== null) binding.close(end);
  }

  ref() {
    states.get(this).referenced = true;
    states.get(this).handle.ref();
  }

  unref() {
    states.get(this).referenced = false;
    states.get(this).handle.unref();
  }

  hasRef() {
    return states.get(this).referenced && states.get(this).end !== null;
  }

  addEventListener(type, listener, options) {
    super.addEventListener(type, listener, options);
    countListener(this, type, listener, true);
    if (options?.once) super.addEventListener(type, () => countListener(this, type, listener, false), options);
  }

  removeEventListener(type, listener, options) {
    super.removeEventListener(type, listener, options);
    countListener(this, type, listener, false);
  }

  on(type, listener) { return listen(this, type, listener, false); }

  addListener(type, listener) { return listen(this, type, listener, false); }

  once(type, listener) { return listen(this, type, listener, true); }

  off(type, listener) { return stopListening(this, (entry) => entry.type === type && entry.listener === listener); }

  removeListener(type, listener) { return this.off(type, listener); }

  removeAllListeners(type) { return stopListening(this, (entry) => type === undefined || entry.type === type); }

  get onmessage() { return states.get(this).onmessage; }

  set onmessage(listener) {
    const state = states.get(this);
    if (state.onmessage !== null) this.removeEventListener('message', state.onmessage);
    state.onmessage = typeof listener === 'function' ? listener : null;
    if (state.onmessage !== null) this.addEventListener('message', listener);
  }
}

function stopListening(port, matches) {
  const state = states.get(port);
  for (const { type, wrapper } of state.wrappers.filter(matches)) port.removeEventListener(type, wrapper);
  state.wrappers = state.wrappers.filter((entry) => !matches(entry));
  return port;
}

// Ends the port in this realm, and gives its end of the channel.
function release(port) {
  const state = states.get(port);
  const { end } = state;
  state.end = null;
  state.handle.release();
  transferables.delete(port);
  return end;
}

// Delivers one message, so that ticks and microtasks run before the next.
function deliver(port) {
  const { end, started, handle } = states.get(port);
  if (end === null) return;
  const message = binding.receive(end, started);
  if (message === true) {
    release(port);
    port.dispatchEvent(new Event('close'));
  } else if (message !== false) {
    handle.wake();
    const ports = [];
    port.dispatchEvent(new MessageEvent('message', { data: deserialize(message, ports), ports }));
  }
}

// Makes the port for one end of a channel.
function adoptPort(end) {
  const port = new MessagePort(states);
  const handle = binding.adopt(end, () => deliver(port));
  states.set(port, {
    end, handle, started: false, referenced: false, listening: new Set(), wrappers: [], onmessage: null,
  });
  transferables.set(port, () => release(port));
  return port;
}

class MessageChannel {
  constructor() {
    [this.port1, this.port2] = binding.channel().map(adoptPort);
  }
}

function receiveMessageOnPort(port) {
  if (!states.has(port)) throw coded('ERR_INVALID_ARG_TYPE/port');
  const { end } = states.get(port);
  const message = end === null ? false : binding.receive(end, true);
  return typeof message === 'boolean' ? undefined : { message: deserialize(message) };
}

function structuredClone(value, options = undefined) {
  if (arguments.length === 0) throw coded('ERR_MISSING_ARGS', '"value" argument');
  if (options !== undefined && typeof options !== 'object') throw invalidArgType('options', 'Object', options);
  return deserialize(serialize(value, options?.transfer));
}

module.exports = { MessageChannel, MessageEvent, MessagePort, adoptPort, receiveMessageOnPort, structuredClone };
