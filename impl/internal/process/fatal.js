// What happens to an exception that nothing caught.
const native = internalBinding('process');
const stdio = internalBinding('stdio');

const EXIT_HANDLER_MISSING = 6;
const EXIT_HANDLER_THREW = 7;

const inWorker = native.role === 'worker';

let capture = null;

function print(error, fromPromise) {
  if (native.reportFatal(error)) return;
  try {
    stdio.write(2, require('internal/process/uncaught').describe(error, fromPromise));
  } catch {
    // Standard error is closed, or the value cannot be shown: the exit status still tells.
  }
}

// Tells whether the program dealt with the error and may go on.
exports._fatalException = (error, fromPromise) => {
  const origin = fromPromise ? 'unhandledRejection' : 'uncaughtException';
  process.emit('uncaughtExceptionMonitor', error, origin);
  if (capture !== null) {
    capture(error);
    return true;
  }
  if (process.emit('uncaughtException', error, origin)) return true;
  if (!process._exiting) {
    process.exitCode = 1;
    try {
      require('internal/bootstrap/node').emitExit();
    } catch {
      // The first error is the one to report.
    }
  }
  return false;
};

exports.raise = (error, fromPromise) => {
  let status = EXIT_HANDLER_MISSING;
  try {
    if (typeof process._fatalException === 'function') {
      if (process._fatalException(error, fromPromise)) return;
      status = process.exitCode ?? 1;
    }
    print(error, fromPromise);
  } catch (second) {
    status = inWorker ? 1 : EXIT_HANDLER_THREW;
    print(second);
  }
  if (native.role === '' && internalBinding('options').get('--abort-on-uncaught-exception')) process.abort();
  native.exit(+status);
};

exports.hasUncaughtExceptionCaptureCallback = () => capture !== null;

exports.setUncaughtExceptionCaptureCallback = (fn) => {
  const { coded, invalidArgType } = require('internal/errors');
  if (fn !== null && typeof fn !== 'function') throw invalidArgType('fn', ['Function', 'null'], fn);
  if (fn !== null && capture !== null) throw coded('ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET');
  capture = fn;
};
