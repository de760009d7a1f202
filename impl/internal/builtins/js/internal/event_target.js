// Event, CustomEvent and EventTarget. As in Node, targets form no tree, so an event has only its target phase.

const { coded, invalidArgType } = require('internal/errors');
const { validateObject } = require('internal/validators');
const { exposeInterface, kInspect, requireArguments, showFields } = require('internal/webidl');

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };
const events = new WeakMap();
const targets = new WeakMap();
const kPlain = Symbol('plain'); // the option of a listener that takes a value in place of its event

function checkedState(states, object, type) {
  const state = states.get(object);
  if (state === undefined) throw coded('ERR_INVALID_THIS', type);
  return state;
}

const eventState = (event) => checkedState(events, event, 'Event');
const targetState = (target) => checkedState(targets, target, 'EventTarget');

class Event {
  constructor(type, options = undefined) {
    requireArguments(arguments, 'type');
    if (options !== undefined && options !== null) validateObject(options, 'options');
    events.set(this, {
      type: `${type}`,
      bubbles: Boolean(options?.bubbles),
      cancelable: Boolean(options?.cancelable),
      composed: Boolean(options?.composed),
      timeStamp: process.uptime() * 1000,
      defaultPrevented: false,
      isTrusted: false,
      cancelBubble: false,
      target: null,
      currentTarget: null,
      stopped: false,
      passive: false,
    });
  }

  stopImmediatePropagation() { Object.assign(eventState(this), { stopped: true, cancelBubble: true }); }

  stopPropagation() { eventState(this).cancelBubble = true; }

  preventDefault() {
    const state = eventState(this);
    if (state.cancelable && !state.passive) state.defaultPrevented = true;
  }

  composedPath() { return this.currentTarget ? [this.currentTarget] : []; }

  get srcElement() { return this.target; }

  get returnValue() { return !this.defaultPrevented; }

  get eventPhase() { return this.currentTarget ? PHASES.AT_TARGET : PHASES.NONE; }

  [kInspect](depth, options) {
    return showFields(this, ['type', 'defaultPrevented', 'cancelable', 'timeStamp'], depth, options);
  }
}
for (const name of ['target', 'currentTarget', 'type', 'cancelable', 'defaultPrevented', 'timeStamp', 'bubbles',
  'composed', 'cancelBubble', 'isTrusted']) {
  Object.defineProperty(Event.prototype, name, { configurable: true, get() { return eventState(this)[name]; } });
}
for (const [name, value] of Object.entries(PHASES)) Object.defineProperty(Event, name, { enumerable: true, value });
exposeInterface(Event);

class CustomEvent extends Event {
  #detail;

  constructor(type, options = undefined) {
    requireArguments(arguments, 'type');
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail() { return this.#detail; }
}
exposeInterface(CustomEvent);

const flagsOf = (options) => (typeof options === 'boolean' ? { capture: options } : options ?? {});

// A listener that throws or rejects does not stop the others: its error is uncaught on the next tick.
function callListener(callback, target, event) {
  const report = (error) => process.nextTick(() => { throw error; });
  try {
    const result = typeof callback === 'function' ? callback.call(target, event) : callback.handleEvent?.(event);
    if (typeof result?.then === 'function') result.then(undefined, report);
  } catch (error) {
    report(error);
  }
}

// Calls the listeners of a type. The event is made only if one of them takes it, and the others get the value.
function dispatch(target, type, value, makeEvent) {
  let event;
  let state;
  for (const entry of targets.get(target).listeners.get(type) ?? []) {
    if (entry.removed || state?.stopped) continue;
    if (entry.once) target.removeEventListener(type, entry.callback, entry.capture);
    if (!entry.plain) {
      state = events.get(event ??= makeEvent());
      Object.assign(state, { target, currentTarget: target, passive: entry.passive });
    }
    callListener(entry.callback, target, entry.plain ? value : event);
  }
  if (state) Object.assign(state, { currentTarget: null, passive: false });
}

function warnOfLeak(target, type, count, limit) {
  const name = require('internal/util/inspect').inspect(target, { depth: -1 });
  const warning = new Error(`Possible EventTarget memory leak detected. ${count} ${type} listeners added to ${name}. ` +
    `MaxListeners is ${limit}. Use events.setMaxListeners() to increase limit`);
  process.emitWarning(Object.assign(warning, { name: 'MaxListenersExceededWarning', target, type, count }));
}

class EventTarget {
  constructor() {
    targets.set(this, { listeners: new Map(), limit: require('internal/event_emitter').defaultMaxListeners });
  }

  addEventListener(type, callback, options = undefined) {
    const state = targetState(this);
    requireArguments(arguments, 'type', 'listener');
    const { capture, once, passive, signal, [kPlain]: plain } = flagsOf(options);
    if (callback === undefined || callback === null || signal?.aborted) return;
    if (Object(callback) !== callback) throw invalidArgType('listener', 'EventListener', callback);
    const list = state.listeners.get(`${type}`) ?? [];
    if (list.some((entry) => entry.callback === callback && entry.capture === Boolean(capture))) return;
    const added = { callback, capture: Boolean(capture), once, passive, plain, removed: false };
    state.listeners.set(`${type}`, [...list, added]);
    if (list.length === 0) state.onFirstOrLast?.(`${type}`, true);
    signal?.addEventListener('abort', () => this.removeEventListener(type, callback, { capture }), { once: true });
    if (state.limit > 0 && list.length === state.limit) warnOfLeak(this, `${type}`, list.length + 1, state.limit);
  }

  removeEventListener(type, callback, options = undefined) {
    const { listeners, onFirstOrLast } = targetState(this);
    requireArguments(arguments, 'type', 'listener');
    const capture = Boolean(flagsOf(options).capture);
    const list = listeners.get(`${type}`) ?? [];
    for (const entry of list) entry.removed = entry.callback === callback && entry.capture === capture;
    listeners.set(`${type}`, list.filter((entry) => !entry.removed));
    if (list.length === 1 && list[0].removed) onFirstOrLast?.(`${type}`, false);
  }

  dispatchEvent(event) {
    targetState(this);
    requireArguments(arguments, 'event');
    const state = events.get(event);
    if (state === undefined) throw invalidArgType('event', 'Event', event);
    if (state.currentTarget) throw coded('ERR_EVENT_RECURSION', state.type);
    state.target = this;
    if (!state.stopped) dispatch(this, state.type, event, () => event);
    return !state.defaultPrevented;
  }

  [kInspect](depth, options) {
    return depth !== null && depth < 0 ? this.constructor.name : showFields(this, [], depth, options);
  }
}
exposeInterface(EventTarget);

// trustedEvent makes an event as the runtime itself raises it.
function trustedEvent(type) {
  const event = new Event(type);
  eventState(event).isTrusted = true;
  return event;
}

const stateOf = (target) => targets.get(target);

module.exports = { CustomEvent, Event, EventTarget, dispatch, kPlain, stateOf, trustedEvent };
