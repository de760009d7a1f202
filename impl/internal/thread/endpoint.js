// One end of a channel while this realm has it. Ports, broadcast channels and workers are all built on this.

const { MathMax } = primordials;
const binding = internalBinding('messaging');
const { coded } = require('internal/errors');
const { attempt, currentContext, enterContext, settle } = require('internal/tasks');
const { deserialize, serialize } = require('internal/thread/clone');

// A turn of the loop delivers this many messages, or those that were waiting, so that timers get their turn too.
const LEAST_PER_TURN = 1000;
const STORES_STAY = internalBinding('release').has('StoresStayOnResources');

// The owner has onMessage(value, objects), and may have onMessageError(error) and onClose().
class Endpoint {
  #end; // null once the port has closed or moved
  #place;
  #owner;
  #context = currentContext();
  #started = false;
  #referenced = false;
  #closing = false;

  // With `owed`, the loop delivers what has arrived even if nothing keeps it alive.
  constructor(end, owner, owed = false) {
    this.#end = end;
    this.#owner = owner;
    this.#place = binding.adopt(end, () => this.#deliver(), owed);
  }

  get open() { return !this.#closing; }

  get active() { return this.#end !== null; }

  get referenced() { return this.#referenced && this.active; }

  post(value, transferList) {
    const message = serialize(value, transferList);
    if (!this.open) binding.sendTo('', message); // No group has that name, so the message's ports are closed.
    else if (!binding.send(this.#end, message)) process.emitWarning(coded('/channel-lost').message);
  }

  // Messages wait until this is called.
  start() {
    this.#started = true;
    if (this.open && binding.pending(this.#end) > 0) binding.recheck(this.#place);
    return this;
  }

  // Follows the count of those who listen: messages are delivered and keep the loop alive only while there is one.
  listen(listening) {
    if (listening) this.start();
    else this.#started = false;
    this.ref(listening);
  }

  ref(referenced) {
    this.#referenced = referenced;
    if (referenced) binding.ref(this.#place);
    else binding.unref(this.#place);
  }

  // Gives { message } if one is waiting.
  receive() {
    const message = this.active && binding.receive(this.#end, true);
    if (message === true) this.close();
    return typeof message === 'boolean' ? undefined : { message: deserialize(message) };
  }

  // Delivers all that is waiting, at once.
  drain() {
    for (let message; typeof (message = this.active && binding.receive(this.#end, true)) !== 'boolean';) {
      attempt(() => this.#emit(message), []);
    }
  }

  close() {
    if (this.#closing) return;
    this.#closing = true;
    binding.closing(() => {
      if (this.active) binding.close(this.#release());
      enterContext(this.#context);
      this.#owner.onClose?.();
    });
  }

  // Closes the port in this realm only, and gives it up for another.
  move() {
    this.close();
    return this.#release();
  }

  #release() {
    const end = this.#end;
    this.#end = null;
    binding.release(this.#place);
    return end;
  }

  #deliver() {
    if (!this.open) return;
    for (let left = MathMax(binding.pending(this.#end), LEAST_PER_TURN); left > 0; left--) {
      const message = this.active && binding.receive(this.#end, this.#started);
      if (message === true) this.close();
      if (typeof message === 'boolean') return;
      enterContext(this.#context);
      attempt(() => this.#emit(message), []);
      if (STORES_STAY) this.#context = currentContext();
      settle();
    }
    binding.recheck(this.#place);
  }

  #emit(message) {
    const objects = [];
    let value;
    try {
      value = deserialize(message, objects);
    } catch (error) {
      return this.#owner.onMessageError?.(error);
    }
    return this.#owner.onMessage(value, objects);
  }
}

module.exports = { Endpoint };
