// The JavaScript side of package gonode: what a Go program asks of its runtime.
const { PromisePrototypeThen, PromiseResolve, globalThis } = primordials;
const { absolute, evaluate } = internalBinding('cjs');
const { hasRejections, runJobs, takeRejections } = internalBinding('tasks');
const { Module } = require('internal/modules/cjs/loader');
const { queue, settle } = require('internal/tasks');

const here = () => absolute('[embedded]');

function offerRequire() {
  if (!('require' in globalThis)) globalThis.require = Module.createRequire(here());
}

module.exports = {
  hasRejections, offerRequire, queue, settle,
  requireModule: (id) => Module.createRequire(here())(id),
  importModule: (specifier) => require('internal/modules/esm/loader').importDynamically(here(), specifier, {}),
  evaluate(source) {
    offerRequire();
    return evaluate(source, '[eval]');
  },
  runFile: (entry) => Module.runMain(process.argv[1] = absolute(entry)),
  runText(source) {
    process.argv.splice(1, 1);
    const { offerBuiltins, runSource } = require('internal/main/eval_string');
    offerBuiltins();
    runSource(source, '[eval]');
  },
  whenSettled: (value, fulfil, reject) => PromisePrototypeThen(PromiseResolve(value), fulfil, reject),
  // Runs the promise jobs that a cancellation led to. What they leave unhandled is no fault of the script's.
  forgive() {
    runJobs();
    takeRejections();
  },
  set(target, name, value) { target[name] = value; },
  toBuffer: (bytes) => require('buffer').Buffer.from(bytes),
  format: (value) => require('internal/util/format').format(value),
};
