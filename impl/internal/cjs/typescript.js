// Erases TypeScript's types, for the loaders and for module.stripTypeScriptTypes.
const { StringPrototypeIncludes } = primordials;
const { has } = internalBinding('release');
const { strip } = internalBinding('typescript');

const errors = () => require('internal/errors');
const urls = () => require('internal/url');

const transforms = internalBinding('options').get('--experimental-transform-types') === true;
const warned = { __proto__: null };

function warnOnce(feature) {
  if (warned[feature]) return;
  warned[feature] = true;
  process.emitWarning(`${feature} is an experimental feature and might change at any time`, 'ExperimentalWarning');
}

function erase(source, name, transform) {
  const result = strip(source, name, transform);
  if (typeof result === 'string') return name ? `${result}\n\n//# sourceURL=${name}` : result;
  const code = result.unsupported ? 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX' : 'ERR_INVALID_TYPESCRIPT_SYNTAX';
  const error = errors().coded(code, result.message);
  internalBinding('errors').prepend(error, `${result.excerpt}\n`);
  throw error;
}

// Takes a path, a URL, or a name such as "[eval]".
function stripModule(source, name) {
  if (StringPrototypeIncludes(name, '/node_modules/')) {
    throw errors().coded('ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING', name);
  }
  if (transforms) warnOnce('Transform Types');
  const asURL = name[0] === '/' && has('StrippedFilesHaveURLs');
  return erase(source, asURL ? urls().pathToFileURL(name).href : name, transforms);
}

function stripTypeScriptTypes(code, options = {}) {
  warnOnce('stripTypeScriptTypes');
  const { validateBoolean, validateObject, validateOneOf, validateString } = require('internal/validators');
  validateString(code, 'code');
  validateObject(options, 'options');
  const { mode = 'strip', sourceMap = false, sourceUrl = '' } = options;
  validateOneOf(mode, 'options.mode', has('StripModeOnly') ? ['strip'] : ['strip', 'transform']);
  if (!has('StripModeOnly')) validateBoolean(sourceMap, 'options.sourceMap');
  validateString(sourceUrl, 'options.sourceUrl');
  if (mode === 'transform' && sourceMap) throw errors().unsupported('module.stripTypeScriptTypes with a source map');
  validateOneOf(sourceMap, 'options.sourceMap', [false, undefined]);
  return erase(code, sourceUrl, mode === 'transform');
}

module.exports = { stripModule, stripTypeScriptTypes };
