// The objects behind setTimeout and setImmediate. Package loop keeps their order.
const {
  ArrayPrototypePush, MathTrunc, NumberIsNaN, ReflectApply, SafeMap, SafeSet, Symbol, SymbolToPrimitive,
} = primordials;
const loop = internalBinding('timers');
const { has } = internalBinding('release');

const LONGEST = 2 ** 31 - 1;

const active = new SafeSet();
const byId = new SafeMap(); // timers whose number has been asked for
const warned = new SafeSet();
let lastId = 1;

function warnOfDelay(delay) {
  const tell = (name, fault) => process.emitWarning(`${delay} ${fault}.\nTimeout duration was set to 1.`, name);
  if (delay > LONGEST) return tell('TimeoutOverflowWarning', 'does not fit into a 32-bit signed integer');
  if (!has('TimerDelayWarnings') || delay >= 0) return;
  const name = NumberIsNaN(delay) ? 'TimeoutNaNWarning' : 'TimeoutNegativeWarning';
  if (!warned.has(name)) tell(name, NumberIsNaN(delay) ? 'is not a number' : 'is a negative number');
  warned.add(name);
}

let release;

// What timers and immediates share: a place in the loop, which may or may not keep it alive.
class Scheduled {
  #handle = null;
  #referenced = true;

  static start(task, handle) {
    release(task);
    task.#handle = handle;
    task._destroyed = false;
    active.add(task);
    if (!task.#referenced) loop.unref(handle);
  }

  static {
    release = (task) => {
      if (task.#handle !== null) loop.close(task.#handle);
      task.#handle = null;
      task._destroyed = true;
      active.delete(task);
    };
  }

  ref() {
    this.#referenced = true;
    if (this.#handle !== null) loop.ref(this.#handle);
    return this;
  }

  unref() {
    this.#referenced = false;
    if (this.#handle !== null) loop.unref(this.#handle);
    return this;
  }

  hasRef() { return this.#referenced; }
}

class Timeout extends Scheduled {
  #id = ++lastId;
  #round = 0;

  constructor(callback, after, args, repeats) {
    super();
    let delay = after === undefined ? 1 : after * 1;
    if (!(delay >= 1 && delay <= LONGEST)) {
      warnOfDelay(delay);
      delay = 1;
    }
    this._idleTimeout = delay;
    this._onTimeout = callback;
    this._timerArgs = args.length > 0 ? args : undefined;
    this._repeat = repeats ? delay : null;
    this.#arm();
  }

  #arm() {
    this.#round++;
    Scheduled.start(this, loop.after(MathTrunc(this._idleTimeout), () => this.#fire()));
  }

  #fire() {
    const round = this.#round;
    try {
      if (this._onTimeout) ReflectApply(this._onTimeout, this, this._timerArgs ?? []);
    } finally {
      if (this._repeat && this._idleTimeout >= 0) this.#arm();
      else if (round === this.#round) this.#end();
    }
  }

  #end() {
    release(this);
    byId.delete(`${this.#id}`);
  }

  refresh() {
    if (this._idleTimeout >= 0) this.#arm();
    return this;
  }

  close() {
    this._onTimeout = null;
    this._idleTimeout = -1;
    this.#end();
    return this;
  }

  [SymbolToPrimitive]() {
    if (!this._destroyed) byId.set(`${this.#id}`, this);
    return this.#id;
  }
}

class Immediate extends Scheduled {
  constructor(callback, args) {
    super();
    this._onImmediate = callback;
    Scheduled.start(this, loop.immediate(() => {
      release(this);
      ReflectApply(this._onImmediate, this, args);
    }));
  }

  hasRef() { return !this._destroyed && super.hasRef(); }
}

function clearTimer(timer) {
  const found = typeof timer === 'number' || typeof timer === 'string' ? byId.get(`${timer}`) : timer;
  if (found instanceof Timeout) found.close();
}

function clearImmediate(immediate) {
  if (immediate instanceof Immediate) release(immediate);
}

if (Symbol.dispose) {
  Timeout.prototype[Symbol.dispose] = function() { this.close(); };
  Immediate.prototype[Symbol.dispose] = function() { release(this); };
}

function activeKinds() {
  const kinds = [];
  active.forEach((task) => task instanceof Timeout && task.hasRef() && ArrayPrototypePush(kinds, 'Timeout'));
  active.forEach((task) => task instanceof Immediate && task.hasRef() && ArrayPrototypePush(kinds, 'Immediate'));
  return kinds;
}

module.exports = { Immediate, Timeout, activeKinds, clearImmediate, clearTimer };
