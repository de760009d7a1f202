// The tree of tests and suites, and how it runs. A subtest is a child like any other, and so is a top-level test,
// of a root that never has a body.
const { AsyncLocalStorage } = require('async_hooks');
const { setTimeout, clearTimeout } = require('timers');
const { queueMicrotask } = require('internal/tasks');

const CANCELLED = 'test did not finish before its parent and was cancelled';
const BOTH_STYLES = 'passed a callback but also returned a Promise';

const { has } = internalBinding('release');
const owners = new AsyncLocalStorage();

const now = () => Number(process.hrtime.bigint()) / 1e6;

// Calls a body or a hook, which may take a callback after its context. Gives up after `timeout` milliseconds.
function invoke({ fn, timeout = Infinity }, context) {
  let timer;
  return new Promise((resolve, reject) => {
    if (timeout < Infinity) timer = setTimeout(reject, timeout, `test timed out after ${timeout}ms`);
    if (fn.length < 2) {
      Promise.resolve(fn.call(context, context)).then(resolve, reject);
    } else if (fn.call(context, context, (error) => queueMicrotask(() => (error ? reject(error) : resolve())))?.then) {
      reject(BOTH_STYLES);
    }
  }).finally(() => clearTimeout(timer));
}

// expectFailure is true, a label, what assert.throws takes, or { label, match }.
function expectationOf(option) {
  if (!option) return null;
  if (option === true || typeof option === 'string') return { label: option === true ? '' : option };
  return 'label' in option || 'match' in option ? option : { match: option };
}

class Test {
  children = [];
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  diagnostics = [];
  failure = null; // { type, error }
  state = 'waiting'; // then 'running', then 'done'
  duration = 0;
  context; // what the body and the hooks are given
  prepared; // for a suite, the promise of its body, which runs as soon as it is declared
  closed = false; // whether it takes no more subtests
  ready; // the promise of the before hooks
  #only = false; // whether it is marked `only`, or is a suite around such a test
  #narrowed = false; // whether one of its children is
  #active = 0;
  #next = 0;
  #interrupt;
  #signal;
  #declaredIn = AsyncLocalStorage.snapshot();
  #resolve;

  constructor(parent, name, options, fn, isSuite) {
    Object.assign(this, { parent, name, fn, isSuite, skip: options.skip, todo: options.todo });
    this.#signal = options.signal;
    this.expectation = has('TestExpectsFailure') && expectationOf(options.expectFailure ?? parent?.expectation);
    this.timeout = options.timeout ?? (parent?.parent ? parent.timeout : Infinity);
    const concurrency = options.concurrency ?? parent?.concurrency ?? 1;
    this.concurrency = concurrency === true ? Infinity : Number(concurrency) || 1;
    this.finished = new Promise((resolve) => { this.#resolve = resolve; });
    parent?.children.push(this);
    for (let test = this; options.only && has('TestHeedsOnly') && test.parent?.isSuite; test = test.parent) {
      test.#only = test.parent.#narrowed = true;
    }
  }

  // The test whose body or hook led to the code that is running.
  static get current() { return owners.getStore(); }

  get fullName() { return this.parent?.parent ? `${this.parent.fullName} > ${this.name}` : this.name; }

  get failed() { return this.failure !== null && !this.todo && !this.skip; }

  // Calls fn with this test as the one that a bare test(), a hook or an uncaught error belongs to.
  within(fn) { return this.#declaredIn(() => owners.run(this, fn)); }

  // Starts as many waiting children as may run at once.
  advance() {
    if (this.#narrowed) this.children = this.children.filter((child, i) => i < this.#next || child.#only);
    while (this.#active < this.concurrency && this.#next < this.children.length) {
      this.#active++;
      this.children[this.#next++].#run().then(() => {
        this.#active--;
        this.advance();
      });
    }
  }

  // Records the first thing that went wrong, and stops waiting for the body.
  fail(type, error) {
    this.failure ??= { type, error };
    this.#interrupt?.();
  }

  // The running tests under this one that wait for no child.
  leaves() {
    return this.children.filter((child) => child.state === 'running')
      .flatMap((child) => (child.leaves().length > 0 ? child.leaves() : child));
  }

  async runHooks(kind, context) {
    for (const hook of kind.endsWith('Each') ? this.#inherited(kind) : this.hooks[kind].splice(0)) {
      await invoke(hook, context);
    }
  }

  startBeforeHooks() {
    if (this.hooks.before.length === 0) return;
    const run = () => this.runHooks('before', this.context);
    this.ready = this.ready ? this.ready.then(run) : run();
  }

  #inherited(kind) {
    const outer = this.parent ? this.parent.#inherited(kind) : [];
    return kind === 'beforeEach' ? [...outer, ...this.hooks[kind]] : [...this.hooks[kind], ...outer];
  }

  async #attempt(type, step) {
    try {
      await new Promise((resolve, reject) => {
        this.#interrupt = resolve;
        Promise.resolve(step()).then(resolve, reject);
      });
    } catch (error) {
      this.fail(error === BOTH_STYLES ? 'callbackAndPromisePresent' : type, error);
    }
  }

  async #run() {
    const start = now();
    this.state = 'running';
    if (!this.skip && !this.failure) await this.within(() => this.#perform());
    this.closed = true;
    this.duration = now() - start;
    this.state = 'done';
    this.#resolve();
  }

  async #perform() {
    const { parent, context, timeout } = this;
    const timer = timeout < Infinity &&
      setTimeout(() => this.fail('testTimeoutFailure', `test timed out after ${timeout}ms`), timeout);
    const abort = () => this.fail('testAborted', this.#signal.reason);
    if (this.#signal?.aborted) abort();
    this.#signal?.addEventListener('abort', abort);
    parent.startBeforeHooks();
    const prepare = async () => {
      await parent.ready;
      if (!this.isSuite) await parent.runHooks('beforeEach', context);
    };
    const hasHooks = parent.ready || parent.#inherited('beforeEach').length > 0;
    if (hasHooks) await this.#attempt('hookFailed', prepare);
    if (!this.failure) await this.#attempt('testCodeFailure', () => this.#body());
    clearTimeout(timer);
    this.#signal?.removeEventListener('abort', abort);
    await this.#closeChildren();
    if (this.expectation) this.#judgeExpectation();
    await this.#attempt('hookFailed', async () => {
      if (!this.isSuite) await parent.runHooks('afterEach', context);
      await this.runHooks('after', context);
    });
    this.cleanUp?.();
  }

  async #body() {
    if (this.isSuite) {
      await this.prepared;
      this.advance();
    } else {
      await invoke({ fn: this.fn }, this.context);
      await this.checkPlan();
      if (!has('TestAwaitsSubtests')) return;
    }
    for (const child of this.children) await child.finished;
  }

  #judgeExpectation() {
    const { failure, expectation: { match } } = this;
    this.failure = failure ? null : { type: 'expectedFailure', error: 'test was expected to fail but passed' };
    try {
      if (failure && match !== undefined) require('assert').throws(() => { throw failure.error; }, match);
    } catch (error) {
      this.fail('testCodeFailure', error);
    }
  }

  async #closeChildren() {
    this.closed = true;
    if (this.children.length === 0) return;
    // A subtest that needs only promise jobs to finish is given the time.
    if (this.#active > 0) await new Promise((resolve) => process.nextTick(resolve));
    for (const child of this.children) {
      if (child.state !== 'done') child.fail('cancelledByParent', CANCELLED);
    }
    this.advance();
    for (const child of this.children) await child.finished;
    const count = this.children.filter((child) => child.failed).length;
    if (count > 0) this.fail('subtestsFailed', `${count} subtest${count > 1 ? 's' : ''} failed`);
  }
}

module.exports = { Test, now };
