// The error with which built-ins give up, mostly because a signal aborted.
const { coded } = require('internal/errors');

class AbortError extends Error {
  constructor(message = coded('ABORT_ERR').message, options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

exports.abortError = (signal) => new AbortError(undefined, signal && { cause: signal.reason });
