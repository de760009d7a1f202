// Promises that were rejected with no handler. They are judged once ticks and microtasks have run dry.
const { ArrayPrototypeForEach, Error, ObjectHasOwn, SafeWeakMap, String } = primordials;
const mode = internalBinding('options').get('--unhandled-rejections') || 'throw';

const reported = new SafeWeakMap();

const hasStack = (reason) => typeof reason === 'object' && reason !== null && ObjectHasOwn(reason, 'stack');

// Text for a reason, without running any of its code.
function plainly(reason) {
  if (typeof reason !== 'object' || reason === null) return String(reason);
  return primordials.ArrayIsArray(reason) ? '[object Array]' : `#<${reason.constructor?.name ?? 'Object'}>`;
}

function raise(reason) {
  let error = reason;
  if (!hasStack(reason)) {
    error = new Error(require('internal/errors').coded('ERR_UNHANDLED_REJECTION', plainly(reason)).message);
    error.name = 'UnhandledPromiseRejection';
    error.code = 'ERR_UNHANDLED_REJECTION';
  }
  require('internal/process/fatal').raise(error, true);
}

function warn(reason, id) {
  const name = 'UnhandledPromiseRejectionWarning';
  const advice = new Error('Unhandled promise rejection. This error originated either by throwing inside of an async ' +
    'function without a catch block, or by rejecting a promise which was not handled with .catch(). To terminate the ' +
    'node process on unhandled promise rejection, use the CLI flag `--unhandled-rejections=strict` (see ' +
    `https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode). (rejection id: ${id})`);
  advice.name = name;
  if (hasStack(reason)) advice.stack = reason.stack;
  process.emitWarning(hasStack(reason) ? reason.stack : plainly(reason), name);
  process.emitWarning(advice);
}

function report({ promise, reason, id, context }) {
  require('internal/tasks').enterContext(context);
  reported.set(promise, id);
  if (mode === 'strict') raise(reason);
  const heard = process.emit('unhandledRejection', reason, promise);
  if (mode === 'none' || (heard && mode !== 'warn')) return;
  if (mode === 'throw') raise(reason);
  else warn(reason, id);
  if (mode === 'warn-with-error-code') process.exitCode = 1;
}

function reportHandled(promise) {
  if (!reported.has(promise) || process.emit('rejectionHandled', promise)) return;
  process.emitWarning(`Promise rejection was handled asynchronously (rejection id: ${reported.get(promise)})`,
    'PromiseRejectionHandledWarning');
}

exports.judge = () => {
  const { handledLate, unhandled } = internalBinding('tasks').takeRejections();
  ArrayPrototypeForEach(handledLate, reportHandled);
  ArrayPrototypeForEach(unhandled, report);
};
