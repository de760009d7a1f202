// Who called a built-in.

const { Error } = primordials;

// callSites gives up to `limit` call sites below the innermost call of fn, whatever the program did to Error.
function callSites(fn, limit) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  try {
    Error.prepareStackTrace = (_, sites) => sites;
    Error.stackTraceLimit = limit;
    Error.captureStackTrace(holder, fn);
    return holder.stack;
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

module.exports = { callSites };
