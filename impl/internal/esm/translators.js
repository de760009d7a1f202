// Makes module records of everything that is not an ES module.

const { JSONParse, RegExpPrototypeExec, StringPrototypeStartsWith } = primordials;
const binding = internalBinding('esm');
const { toText } = require('internal/modules/esm/steps');

const errors = () => require('internal/errors');

// import and require share a JSON file's value, unless a query or fragment makes the import another module.
// If the import comes first, it gets what its entry in require.cache holds when its turn comes to be evaluated
// (case interop/json-replaced-before-evaluation).
function parseJSON(url, source) {
  const shared = StringPrototypeStartsWith(url, 'file:') && RegExpPrototypeExec(/[?#]/, url) === null;
  const filename = shared ? binding.filePath(url) : undefined;
  const cache = shared ? require('internal/modules/cjs/loader').Module._cache : undefined;
  if (cache?.[filename]?.loaded) return { exports: cache[filename].exports };
  let entry;
  try {
    entry = { exports: JSONParse(toText(source)), loaded: true };
  } catch (error) {
    if (error.code === undefined) error.message = `${filename ?? url}: ${error.message}`;
    throw error;
  }
  if (shared) cache[filename] = entry;
  return entry;
}

function translateJSON(url, source) {
  const entry = parseJSON(url, source);
  const record = binding.synthetic(url, ['default'], () => binding.setExport(record, 'default', entry.exports));
  return record;
}

// Gives the record for what the load step returned.
function translate(job, loaded, isMain) {
  const { url } = job;
  const stripsTypes = internalBinding('options').get('--experimental-strip-types');
  switch (loaded.format === 'commonjs-typescript' && stripsTypes ? 'commonjs' : loaded.format) {
    case 'builtin':
      return require('internal/modules/esm/builtins').translateBuiltin(url);
    case 'commonjs':
      return require('internal/modules/esm/commonjs').translateCommonJS(job, loaded, isMain);
    case 'json':
      return translateJSON(url, loaded.source);
    case 'wasm':
      return require('internal/modules/esm/wasm').translateWasm(url, loaded.source);
    case 'addon':
      throw errors().unsupported('Importing a native addon');
    default:
      throw errors().coded('ERR_UNKNOWN_MODULE_FORMAT', `${loaded.format}`, url);
  }
}

module.exports = { translate };
