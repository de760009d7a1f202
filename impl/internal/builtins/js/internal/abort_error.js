// The error with which built-ins give up, mostly because a signal aborted.

class AbortError extends Error {
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

exports.abortError = (signal) => new AbortError(undefined, signal && { cause: signal.reason });
