// Errors, hints and warnings of the ES module loader. A program that runs cleanly seldom loads this file.

const {
  ArrayPrototypeFind, ObjectAssign, ObjectKeys, ObjectPrototypeHasOwnProperty, PromisePrototypeThen,
  RegExpPrototypeExec, RegExpPrototypeSymbolReplace, StringPrototypeEndsWith, StringPrototypeIncludes,
  StringPrototypeIndexOf, StringPrototypeLastIndexOf, StringPrototypeRepeat, StringPrototypeReplace,
  StringPrototypeSlice, StringPrototypeStartsWith,
} = primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const { coded } = require('internal/errors');

const isFile = (url) => StringPrototypeStartsWith(url, 'file:');

function reword(error, message) {
  if (typeof error.stack === 'string') error.stack = StringPrototypeReplace(error.stack, error.message, () => message);
  error.message = message;
  return error;
}

const encodePath = (relative) => StringPrototypeSlice(binding.fileURL(`/${relative}`), 'file:///'.length);

// Gives the specifier that imports what require would have found, or undefined.
function findAsCommonJS(specifier, parentURL) {
  const { Module } = require('internal/modules/cjs/loader');
  const path = require('path');
  const parentPath = binding.filePath(parentURL);
  // Without a filename, a relative specifier is tried from the working folder (case esm/hint-looks-in-working-folder).
  const parent = new Module(parentPath, null);
  parent.paths = Module._nodeModulePaths(parentPath);
  const request = isFile(specifier) ? binding.filePath(specifier) : specifier;
  const found = Module._resolveFilename(request, parent, false);
  if (specifier[0] === '.') {
    const folder = StringPrototypeSlice(parentPath, 0, StringPrototypeLastIndexOf(parentPath, '/') + 1);
    const relative = encodePath(path.relative(folder, found));
    return StringPrototypeStartsWith(relative, '../') ? relative : `./${relative}`;
  }
  if (request[0] === '/') return found;
  const name = RegExpPrototypeExec(/^[^/]*/, specifier)[0];
  const at = StringPrototypeLastIndexOf(found, `/node_modules/${name}/`);
  return at < 0 ? binding.fileURL(found) : encodePath(StringPrototypeSlice(found, at + '/node_modules/'.length));
}

function resolveFailure(error, specifier, parentURL) {
  if (error.code !== 'ERR_MODULE_NOT_FOUND' && error.code !== 'ERR_UNSUPPORTED_DIR_IMPORT') return error;
  if (specifier[0] === '#') return error;
  let found;
  try {
    found = findAsCommonJS(specifier, parentURL);
  } catch {
    return error; // require finds nothing either.
  }
  return found === specifier ? error : reword(error, `${error.message}\nDid you mean to import "${found}"?`);
}

function unsupportedScheme(url) {
  const { protocol } = new (require('internal/url').URL)(url);
  const plain = release.has('NetworkSchemeErrorOmitsNode') && (protocol === 'http:' || protocol === 'https:');
  return coded('ERR_UNSUPPORTED_ESM_URL_SCHEME', plain ? 'file and data' : 'file, data, and node', protocol);
}

// Throws for a URL whose format cannot be told.
function unknownFormat(url) {
  if (isFile(url)) {
    const filename = binding.filePath(url);
    throw coded('ERR_UNKNOWN_FILE_EXTENSION', require('path').extname(filename), filename);
  }
  const mediaType = RegExpPrototypeExec(/^data:([^/,]+\/[^;,]+)/, url)?.[1] ?? null;
  if (mediaType === null && release.has('UntypedDataURLIsInvalid')) {
    throw ObjectAssign(coded('ERR_INVALID_URL'), { input: url });
  }
  throw coded('ERR_UNKNOWN_MODULE_FORMAT', `${mediaType}`, url);
}

function missingSource(source) {
  const expected = 'string, array buffer, or typed array';
  return coded('ERR_INVALID_RETURN_PROPERTY_VALUE', expected, 'source', 'load', `${source}`);
}

function checkAttributeKeys(url, attributes) {
  const key = ArrayPrototypeFind(ObjectKeys(attributes), (name) => name !== 'type');
  if (key === undefined) return;
  const where = release.has('ImportAttributeErrors') ? ` in ${url}` : '';
  throw coded('ERR_IMPORT_ATTRIBUTE_UNSUPPORTED', key, attributes[key], where);
}

// JSON, and nothing else, is imported with a "type".
function checkType(url, format, attributes = {}) {
  const modern = release.has('ImportAttributeErrors');
  if (!ObjectPrototypeHasOwnProperty(attributes, 'type')) {
    if (format !== 'json') return;
    throw coded(modern ? 'ERR_IMPORT_ATTRIBUTE_MISSING' : 'ERR_IMPORT_ASSERTION_TYPE_MISSING', url);
  }
  // A format of a hook's own making may take any type.
  if (RegExpPrototypeExec(/^(builtin|commonjs|json|module|wasm)$/, format) === null) return;
  const { type } = attributes;
  require('internal/validators').validateString(type, 'type');
  if (type !== 'json') {
    throw modern ? coded('ERR_IMPORT_ATTRIBUTE_UNSUPPORTED', 'type', type, ` in ${url}`) :
      coded('ERR_IMPORT_ASSERTION_TYPE_UNSUPPORTED', type);
  }
  if (format !== 'json') {
    throw coded(modern ? 'ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE' : 'ERR_IMPORT_ASSERTION_TYPE_FAILED', url, type);
  }
}

const warnedPackages = { __proto__: null };

function warnOfTypelessPackage(url) {
  if (StringPrototypeIncludes(url, '/node_modules/')) return;
  const filename = binding.filePath(url);
  const scope = binding.scope(filename);
  if (scope === undefined || warnedPackages[scope.path] || require('path').extname(filename) === '') return;
  warnedPackages[scope.path] = true;
  process.emitWarning(coded('/typeless-package', url, scope.path).message, { code: 'MODULE_TYPELESS_PACKAGE_JSON' });
}

function warnOfAssertion(url, line) {
  process.emitWarning(coded('/import-assertion', url, line).message, 'V8');
}

// A name that CommonJS does not visibly export gets advice on the default import.
function linkFailure({ error, missing, name, specifier, line }, targetFormat) {
  if (!missing || targetFormat !== 'commonjs' || process.sourceMapsEnabled) return error;
  const clause = RegExpPrototypeExec(/{.*}/, line)?.[0];
  const pattern = clause && `const ${RegExpPrototypeSymbolReplace(/\s+as\s+/g, clause, ': ')} = pkg;\n`;
  return reword(error, coded('/named-export', name, specifier, specifier, pattern ?? '').message);
}

const INSTEAD_OF = {
  __proto__: null,
  require: '/instead-of-require',
  module: '/instead-of-exports',
  exports: '/instead-of-exports',
  __filename: '/instead-of-filename',
  __dirname: '/instead-of-dirname',
};

// Explains the use of one of CommonJS's variables in the graph at `url`.
function evaluationFailure(error, url, awaits) {
  if (error?.name !== 'ReferenceError' || !StringPrototypeEndsWith(`${error.message}`, ' is not defined')) return error;
  const name = StringPrototypeSlice(error.message, 0, StringPrototypeIndexOf(error.message, ' '));
  if (INSTEAD_OF[name] === undefined) return error;
  if (awaits && release.has('AmbiguousSyntaxError')) {
    const { code, message } = release.has('AmbiguousSyntaxNamesVariable') ?
      coded('ERR_AMBIGUOUS_MODULE_SYNTAX', `'${name}'`, coded(INSTEAD_OF[name]).message) :
      coded('ERR_AMBIGUOUS_MODULE_SYNTAX', 'require()', coded(INSTEAD_OF.require).message);
    error.code = code;
    return reword(error, message);
  }
  let message = `${error.message} in ES module scope${name === 'require' ? ', you can use import instead' : ''}`;
  const filename = isFile(url) ? binding.filePath(url) : '';
  const scope = StringPrototypeEndsWith(filename, '.js') ? binding.scope(filename) : undefined;
  if (scope?.type === 'module') message += `\n${coded('/module-by-type', scope.path).message}`;
  return reword(error, message);
}

function printAwaits(heading, places) {
  for (let i = 0; i < places.length; i++) {
    const { url, line, column, text } = places[i];
    const caret = `${StringPrototypeRepeat(' ', column - 1)}^`;
    internalBinding('stdio').write(2, `${heading} at ${url}:${line}\n${text}\n${caret}\n\n\n\n`);
  }
}

function reportUnsettledAwait(job) {
  if (job === undefined || job.record < 0 || !internalBinding('options').get('--warnings')) return;
  printAwaits('Warning: Detected unsettled top-level await', binding.stalls(job.record));
}

// Finding the awaits of a required graph means starting it.
function reportRequiredAwait(job) {
  PromisePrototypeThen(binding.evaluate(job.record), undefined, () => {});
  printAwaits('Error: unexpected top-level await', binding.stalls(job.record));
}

module.exports = {
  resolveFailure, unsupportedScheme, unknownFormat, missingSource, checkAttributeKeys, checkType,
  warnOfTypelessPackage, warnOfAssertion, linkFailure, evaluationFailure, reportUnsettledAwait, reportRequiredAwait,
};
