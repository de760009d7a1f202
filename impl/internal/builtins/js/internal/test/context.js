// The `t` that a test's body and hooks are given.
const { setTimeout, clearTimeout } = require('timers');
const { MockTracker } = require('internal/test/mock');

const ASSERTIONS = [
  'deepEqual', 'deepStrictEqual', 'doesNotMatch', 'doesNotReject', 'doesNotThrow', 'equal', 'fail', 'ifError', 'match',
  'notDeepEqual', 'notDeepStrictEqual', 'notEqual', 'notStrictEqual', 'ok', 'partialDeepStrictEqual', 'rejects',
  'strictEqual', 'throws',
];

class TestContext {
  #test;
  #declare;
  #controller;
  #planned;
  #patience = 0; // milliseconds to wait for the plan to be met
  #onMet;
  #counted = 0;
  mock = new MockTracker();

  // `declare` adds a subtest, given the arguments of test().
  constructor(test, declare) {
    this.#test = test;
    this.#declare = declare;
  }

  get name() { return this.#test.name; }

  get fullName() { return this.#test.fullName; }

  get filePath() { return process.argv[1]; }

  get signal() { return (this.#controller ??= new (require('internal/abort').AbortController)()).signal; }

  get assert() {
    const assert = require('assert');
    return Object.fromEntries(ASSERTIONS.filter((name) => assert[name]).map((name) => [name, (...args) => {
      this.#count();
      return assert[name](...args);
    }]));
  }

  test(...args) {
    this.#count();
    return this.#declare(args);
  }

  #count() {
    if (++this.#counted === this.#planned) this.#onMet?.();
  }

  plan(count, { wait } = {}) {
    this.#planned = count;
    if (wait && internalBinding('release').has('TestPlanWaits')) this.#patience = wait === true ? Infinity : wait;
  }

  async #checkPlan() {
    if (this.#counted < this.#planned && this.#patience > 0) {
      let timer;
      await new Promise((resolve) => {
        this.#onMet = resolve;
        if (this.#patience < Infinity) timer = setTimeout(resolve, this.#patience);
      });
      clearTimeout(timer);
      const late = `plan timed out after ${this.#patience}ms with ${this.#counted} assertions when expecting`;
      if (this.#counted < this.#planned) this.#test.fail('testTimeoutFailure', `${late} ${this.#planned}`);
    }
    if (this.#planned === undefined || this.#planned === this.#counted) return;
    this.#test.fail('testCodeFailure', `plan expected ${this.#planned} assertions but received ${this.#counted}`);
  }

  diagnostic(message) { this.#test.diagnostics.push(String(message)); }

  skip(reason) { this.#test.skip = reason || true; }

  todo(reason) { this.#test.todo = reason || true; }

  #hook(kind, fn, options) { this.#test.hooks[kind].push({ fn, timeout: options?.timeout }); }

  before(fn, options) {
    const test = this.#test;
    this.#hook('before', fn, options);
    if (test.isSuite) return;
    test.startBeforeHooks();
    test.ready.catch((error) => test.fail('hookFailed', error));
  }

  after(fn, options) { this.#hook('after', fn, options); }

  beforeEach(fn, options) { this.#hook('beforeEach', fn, options); }

  afterEach(fn, options) { this.#hook('afterEach', fn, options); }

  // Gives test its context, and the two steps that need the context's private state.
  static attach(test, declare) {
    const context = new TestContext(test, declare);
    test.context = context;
    test.checkPlan = () => context.#checkPlan();
    test.cleanUp = () => {
      context.mock.reset();
      context.#controller?.abort();
    };
  }
}

module.exports = { TestContext };
