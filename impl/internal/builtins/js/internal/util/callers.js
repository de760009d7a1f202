// Who called a built-in, and util.getCallSites.

const { Error } = primordials;
const { validateBoolean, validateInteger, validateObject } = require('internal/validators');

const MAX_CALL_SITES = 200;
const scriptIds = new Map();
const sourceMaps = () => require('internal/source_map');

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

function plainCallSite(site, mapped) {
  const functionName = site.getFunctionName() ?? '';
  const scriptName = site.getFileName() ?? '';
  const entry = mapped && sourceMaps().entryAt(site);
  if (entry) {
    const column = entry.originalColumn + 1;
    return {
      __proto__: null, functionName: entry.name ?? functionName, scriptName: entry.originalSource,
      lineNumber: entry.originalLine + 1, column, columnNumber: column,
    };
  }
  if (!scriptIds.has(scriptName)) scriptIds.set(scriptName, `${scriptIds.size + 1}`);
  const column = site.getColumnNumber();
  return {
    __proto__: null, functionName, scriptId: scriptIds.get(scriptName), scriptName,
    lineNumber: site.getLineNumber(), columnNumber: column, column,
  };
}

function getCallSites(frameCount = 10, options = undefined) {
  if (options === undefined && typeof frameCount === 'object') return getCallSites(10, frameCount);
  if (options !== undefined) validateObject(options, 'options');
  const { sourceMap = sourceMaps().getSourceMapsSupport().enabled } = options ?? {};
  validateBoolean(sourceMap, 'options.sourceMap');
  validateInteger(frameCount, 'frameCount', 1, MAX_CALL_SITES);
  const sites = internalBinding('errors').callSites(MAX_CALL_SITES).filter((site) => site.getLineNumber() !== null);
  // The first frames are this function's and those of whatever forwards to it.
  const caller = Math.max(0, sites.findIndex((site) => !site.getFileName()?.startsWith('node:')));
  return sites.slice(caller, caller + frameCount).map((site) => plainCallSite(site, sourceMap));
}

module.exports = { callSites, getCallSites };
