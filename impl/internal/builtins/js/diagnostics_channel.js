// node:diagnostics_channel. Packages can publish and subscribe; gonode itself tells only of workers, so it refuses
// a subscriber to a channel on which Node tells of something that gonode does too.

const { invalidArgType, unsupported } = require('internal/errors');
const { validateFunction } = require('internal/validators');

const SILENT = /^(tracing:module\.(require|import):|console\.(log|info|debug|warn|error)$|child_process$)/;
const channels = new Map();

// A subscriber's error must not reach the publisher.
const raiseLater = (error) => process.nextTick(() => { throw error; });

class Channel {
  #subscribers = [];
  #stores = new Map();

  constructor(name) { this.name = name; }

  get hasSubscribers() { return this.#subscribers.length > 0 || this.#stores.size > 0; }

  subscribe(subscriber) {
    validateFunction(subscriber, 'subscription');
    if (SILENT.test(String(this.name))) throw unsupported(`The diagnostics channel ${this.name}`);
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  unsubscribe(subscriber) {
    const at = this.#subscribers.indexOf(subscriber);
    this.#subscribers = this.#subscribers.filter((_, i) => i !== at);
    return at >= 0;
  }

  bindStore(store, transform = (message) => message) { this.#stores.set(store, transform); }

  unbindStore(store) { return this.#stores.delete(store); }

  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        raiseLater(error);
      }
    }
  }

  runStores(message, fn, thisArg, ...args) {
    const call = () => {
      this.publish(message);
      return fn.apply(thisArg, args);
    };
    return [...this.#stores].reduce((inner, [store, transform]) => () => store.run(transform(message), inner), call)();
  }
}

function channel(name) {
  if (typeof name !== 'string' && typeof name !== 'symbol') throw invalidArgType('channel', ['string', 'symbol'], name);
  if (!channels.has(name)) channels.set(name, new Channel(name));
  return channels.get(name);
}

const STAGES = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];

class TracingChannel {
  constructor(source) {
    if (typeof source !== 'string' && (typeof source !== 'object' || source === null)) {
      throw invalidArgType('nameOrChannels', ['string', 'object', 'TracingChannel'], source);
    }
    for (const stage of STAGES) {
      const value = typeof source === 'string' ? channel(`tracing:${source}:${stage}`) : source[stage];
      if (!(value instanceof Channel)) throw invalidArgType(`nameOrChannels.${stage}`, 'Channel', value);
      Object.defineProperty(this, stage, { value });
    }
  }

  get hasSubscribers() { return STAGES.some((stage) => this[stage].hasSubscribers); }

  subscribe(handlers) {
    for (const stage of STAGES) if (handlers[stage]) this[stage].subscribe(handlers[stage]);
  }

  unsubscribe(handlers) {
    return STAGES.map((stage) => !handlers[stage] || this[stage].unsubscribe(handlers[stage])).every(Boolean);
  }

  #report(context, error) {
    context.error = error;
    this.error.publish(context);
  }

  // #trace brackets the synchronous part of a call with `start` and `end`.
  #trace(context, call) {
    return this.start.runStores(context, () => {
      try {
        return call();
      } catch (error) {
        this.#report(context, error);
        throw error;
      } finally {
        this.end.publish(context);
      }
    });
  }

  // #resume brackets what follows an asynchronous outcome with `asyncStart` and `asyncEnd`.
  #resume(context, call) {
    return this.asyncStart.runStores(context, () => {
      try {
        return call();
      } finally {
        this.asyncEnd.publish(context);
      }
    });
  }

  traceSync(fn, context = {}, thisArg = undefined, ...args) {
    if (!this.hasSubscribers) return fn.apply(thisArg, args);
    return this.#trace(context, () => context.result = fn.apply(thisArg, args));
  }

  tracePromise(fn, context = {}, thisArg = undefined, ...args) {
    if (!this.hasSubscribers) return fn.apply(thisArg, args);
    return this.#trace(context, () => Promise.resolve(fn.apply(thisArg, args)).then((result) => {
      context.result = result;
      return this.#resume(context, () => result);
    }, (error) => {
      this.#report(context, error);
      return this.#resume(context, () => Promise.reject(error));
    }));
  }

  traceCallback(fn, position = -1, context = {}, thisArg = undefined, ...args) {
    if (!this.hasSubscribers) return fn.apply(thisArg, args);
    const callback = args.at(position);
    validateFunction(callback, 'callback');
    const tracing = this;
    function traced(...outcome) {
      if (outcome[0]) tracing.#report(context, outcome[0]);
      else context.result = outcome[1];
      return tracing.#resume(context, () => callback.apply(this, outcome));
    }
    return this.#trace(context, () => fn.apply(thisArg, args.with(position, traced)));
  }
}

module.exports = {
  channel,
  hasSubscribers: (name) => channels.get(name)?.hasSubscribers ?? false,
  subscribe: (name, subscriber) => channel(name).subscribe(subscriber),
  tracingChannel: (source) => new TracingChannel(source),
  unsubscribe: (name, subscriber) => channel(name).unsubscribe(subscriber),
  Channel,
};
