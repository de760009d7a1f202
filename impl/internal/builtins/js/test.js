// node:test, for running one test file directly. The --test runner, with run(), filters and coverage, is left out.
const { TestContext } = require('internal/test/context');
const { MockTracker } = require('internal/test/mock');
const { spec, tap } = require('internal/test/reporters');
const { Test, now } = require('internal/test/tree');
const { refusal } = require('internal/unsupported');

const { has } = internalBinding('release');
const reporter = has('SpecReporterByDefault') ? spec : tap;

let root;
let reported = 0; // top-level tests

function print(lines) {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

function reportFinished() {
  for (; root.children[reported]?.state === 'done'; reported++) {
    print([...reported === 0 ? reporter.header : [], ...reporter.test(root.children[reported], reported)]);
    if (root.children[reported].failed) process.exitCode = 1;
  }
}

// An error fails the test that led to it, or else the whole file.
function blame(type, error) {
  const test = Test.current;
  if (test?.parent && test.state !== 'done') {
    test.fail(type, error);
    return;
  }
  const source = test?.parent ? `Test "${test.name}"` : 'A resource';
  root.diagnostics.push(`Error: ${source} generated asynchronous activity after the test ended. ` +
    `This activity created the error "${error}", which triggered an ${type} event.`);
  process.exitCode = 1;
}

function begin() {
  const start = now();
  root = new Test(null, '<root>', {}, null, true);
  TestContext.attach(root, (args) => declare(root, args));
  process.on('uncaughtException', (error) => blame('uncaughtException', error));
  process.on('unhandledRejection', (error) => blame('unhandledRejection', error));
  process.on('beforeExit', () => {
    const stuck = root.leaves();
    for (const test of stuck) {
      test.fail('cancelledByParent', 'Promise resolution is still pending but the event loop has already resolved');
    }
    // The tests after a stuck one may get stuck too, so the loop must come round again.
    if (stuck.length > 0) require('timers').setImmediate(() => {});
  });
  process.on('exit', () => {
    root.duration = now() - start;
    print(reporter.summary(root));
  });
  return root;
}

async function afterTopLevel() {
  reportFinished();
  if (reported < root.children.length) return;
  await root.runHooks('after', root.context).catch((error) => blame('hookFailed', error));
}

function prepareSuite(suite) {
  suite.prepared = suite.within(async () => suite.fn.call(suite.context, suite.context));
  suite.prepared.catch(() => {}); // it is awaited when the suite's turn comes
}

// Takes ([name][, options][, fn]), and returns the promise of the test's end.
function declare(wanted, args, overrides, isSuite = false) {
  const parent = wanted.closed ? root : wanted;
  const fn = args.find((arg) => typeof arg === 'function') ?? (() => {});
  const options = { ...args.find((arg) => typeof arg === 'object'), ...overrides };
  const name = (typeof args[0] === 'string' && args[0]) || options.name || fn.name || '<anonymous>';
  const test = new Test(parent, name, options, fn, isSuite);
  TestContext.attach(test, (subtestArgs) => declare(test, subtestArgs));
  if (wanted.closed) test.fail('parentAlreadyFinished', 'test could not be started because its parent finished');
  if (options.plan !== undefined) test.context.plan(options.plan);
  if (isSuite && !test.skip) prepareSuite(test);
  if (parent === root) {
    test.finished.then(afterTopLevel);
    process.nextTick(() => Promise.resolve().then(() => root.advance()));
  } else if (parent.isSuite) {
    return Promise.resolve();
  } else {
    parent.advance();
  }
  return test.finished;
}

const current = () => Test.current ?? root ?? begin();

function declarer(name, isSuite) {
  const fn = (...args) => declare(current(), args, {}, isSuite);
  for (const flag of ['skip', 'todo', 'only', ...has('TestExpectsFailure') ? ['expectFailure'] : []]) {
    fn[flag] = (...args) => declare(current(), args, { [flag]: true }, isSuite);
  }
  return Object.defineProperty(fn, 'name', { value: name });
}

const test = declarer('test', false);
const suite = declarer('suite', true);

for (const kind of ['after', 'afterEach', 'before', 'beforeEach']) {
  test[kind] = (fn, options) => current().context[kind](fn, options);
}

module.exports = Object.assign(test, {
  describe: suite, it: test, run: refusal('test.run'), suite, test, mock: new MockTracker(),
});
