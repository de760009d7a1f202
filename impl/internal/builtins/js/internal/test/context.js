// The `t` that a test's body and hooks are given.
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
      this.#counted++;
      return assert[name](...args);
    }]));
  }

  test(...args) {
    this.#counted++;
    return this.#declare(args);
  }

  plan(count) { this.#planned = count; }

  diagnostic(message) { this.#test.diagnostics.push(String(message)); }

  skip(reason) { this.#test.skip = reason || true; }

  todo(reason) { this.#test.todo = reason || true; }

  before(fn) { this.#test.hooks.before.push(fn); }

  after(fn) { this.#test.hooks.after.push(fn); }

  beforeEach(fn) { this.#test.hooks.beforeEach.push(fn); }

  afterEach(fn) { this.#test.hooks.afterEach.push(fn); }

  // Gives test its context, and the two steps that need the context's private state.
  static attach(test, declare) {
    const context = new TestContext(test, declare);
    test.context = context;
    test.checkPlan = () => {
      if (context.#planned === undefined || context.#planned === context.#counted) return;
      test.fail('testCodeFailure', `plan expected ${context.#planned} assertions but received ${context.#counted}`);
    };
    test.cleanUp = () => {
      context.mock.reset();
      context.#controller?.abort();
    };
  }
}

module.exports = { TestContext };
