// The objects behind setTimeout and setImmediate. Package loop keeps their order.
const {
  ArrayPrototypePush, MathTrunc, NumberIsNaN, ReflectApply, SafeMap, SafeSet, Symbol, SymbolToPrimitive,
} = primordials;
const loop = internalBinding('timers');
const { has } = internalBinding('release');

const LONGEST = 2 ** 31 - 1;
const NO_ARGUMENTS = [];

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

function release(task) {
  loop.close(task);
  task._destroyed = true;
}

class Timeout {
  #id = ++lastId;
  #round = 0;
  #referenced = true;

  constructor(callback, after, args, repeats) {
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
    loop.after(this, this.#fire, MathTrunc(this._idleTimeout));
    this._destroyed = false;
    if (!this.#referenced) loop.unref(this);
  }

  #fire() {
    const round = this.#round;
    try {
      if (this._onTimeout) ReflectApply(this._onTimeout, this, this._timerArgs ?? NO_ARGUMENTS);
    } finally {
      if (this._repeat && has('StoresStayOnResources')) loop.close(this); // The next round takes this context.
      if (this._repeat && this._idleTimeout >= 0) this.#arm();
      else if (round === this.#round) this.#end();
    }
  }

  #end() {
    release(this);
    byId.delete(`${this.#id}`);
  }

  ref() {
    this.#referenced = true;
    loop.ref(this);
    return this;
  }

  unref() {
    this.#referenced = false;
    loop.unref(this);
    return this;
  }

  hasRef() { return this.#referenced; }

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

function runImmediate() {
  release(this);
  ReflectApply(this._onImmediate, this, this._argv ?? NO_ARGUMENTS);
}

class Immediate {
  constructor(callback, args) {
    this._onImmediate = callback;
    if (args !== undefined) this._argv = args;
    this._destroyed = false;
    loop.immediate(this, runImmediate);
  }

  ref() {
    loop.ref(this);
    return this;
  }

  unref() {
    loop.unref(this);
    return this;
  }

  hasRef() { return loop.counts(this); }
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
  const tasks = loop.pending();
  for (let i = 0; i < tasks.length; i++) {
    if (tasks[i] instanceof Timeout && tasks[i].hasRef()) ArrayPrototypePush(kinds, 'Timeout');
  }
  for (let i = 0; i < tasks.length; i++) {
    if (tasks[i] instanceof Immediate && tasks[i].hasRef()) ArrayPrototypePush(kinds, 'Immediate');
  }
  return kinds;
}

module.exports = { Immediate, Timeout, activeKinds, clearImmediate, clearTimer };
