// AbortController and AbortSignal.

const { coded, invalidArgType } = require('internal/errors');
const { EventTarget, stateOf, trustedEvent } = require('internal/event_target');
const { validateInteger } = require('internal/validators');
const { exposeInterface, kInspect, showFields } = require('internal/webidl');

const PERMIT = Symbol('permit');
const domException = (message, name) => new (require('internal/dom_exception').DOMException)(message, name);

let abort;

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason;
  #handler;
  // The signals that AbortSignal.any made from this one.
  #followers = [];

  constructor(permit = undefined) {
    if (permit !== PERMIT) throw coded('ERR_ILLEGAL_CONSTRUCTOR');
    super();
    stateOf(this).limit = 0;
  }

  static abort(reason = undefined) {
    const signal = new AbortSignal(PERMIT);
    abort(signal, reason);
    return signal;
  }

  static timeout(delay) {
    validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    const signal = new AbortSignal(PERMIT);
    const expire = () => abort(signal, domException('The operation was aborted due to timeout', 'TimeoutError'));
    require('timers').setTimeout(expire, delay).unref();
    return signal;
  }

  static any(signals) {
    const sources = [...signals];
    sources.forEach((source, i) => {
      if (!(source instanceof AbortSignal)) throw invalidArgType(`signals[${i}]`, 'AbortSignal', source);
    });
    const early = sources.find((source) => source.#aborted);
    if (early) return AbortSignal.abort(early.#reason);
    const signal = new AbortSignal(PERMIT);
    for (const source of sources) source.#followers.push(signal);
    return signal;
  }

  get aborted() { return this.#aborted; }

  get reason() { return this.#reason; }

  throwIfAborted() { if (this.#aborted) throw this.#reason; }

  get onabort() { return this.#handler ?? null; }

  set onabort(handler) {
    if (this.#handler === undefined) this.addEventListener('abort', (event) => this.#handler?.call(this, event));
    this.#handler = typeof handler === 'function' ? handler : null;
  }

  // Every follower counts as aborted before any listener runs.
  #mark(reason) {
    if (this.#aborted) return [];
    this.#aborted = true;
    this.#reason = reason;
    return [this, ...this.#followers.splice(0).flatMap((follower) => follower.#mark(reason))];
  }

  [kInspect](depth, options) { return showFields(this, ['aborted'], depth, options); }

  static {
    abort = (signal, reason = domException('This operation was aborted', 'AbortError')) => {
      for (const marked of signal.#mark(reason)) marked.dispatchEvent(trustedEvent('abort'));
    };
  }
}
exposeInterface(AbortSignal);

class AbortController {
  #signal = new AbortSignal(PERMIT);

  get signal() { return this.#signal; }

  abort(reason = undefined) { abort(this.#signal, reason); }

  [kInspect](depth, options) { return showFields(this, ['signal'], depth, options); }
}
exposeInterface(AbortController);

module.exports = { AbortController, AbortSignal };
