// process.emitWarning, and the listener that prints warnings.
const { ArrayIsArray, ArrayPrototypeIncludes, Error, SafeSet, String } = primordials;
const options = internalBinding('options');
const { validateString } = require('internal/validators');

const warned = new SafeSet();
let hinted = false;

function create(message, typeOrOptions, codeOrOrigin, origin) {
  let settings = { type: typeOrOptions, code: codeOrOrigin, ctor: origin };
  if (typeOrOptions !== null && typeof typeOrOptions === 'object' && !ArrayIsArray(typeOrOptions)) {
    settings = typeOrOptions;
  } else if (typeof typeOrOptions === 'function') {
    settings = { ctor: typeOrOptions };
  } else if (typeof codeOrOrigin === 'function') {
    settings = { type: typeOrOptions, ctor: codeOrOrigin };
  }
  const { type, code, detail, ctor } = settings;
  if (type !== undefined) validateString(type, 'type');
  if (code !== undefined) validateString(code, 'code');
  if (message instanceof Error) return message;
  if (typeof message !== 'string') {
    throw require('internal/errors').invalidArgType('warning', ['Error', 'string'], message);
  }
  const warning = new Error(message);
  warning.name = type || 'Warning';
  if (code !== undefined) warning.code = code;
  if (typeof detail === 'string') warning.detail = detail;
  Error.captureStackTrace(warning, ctor ?? exports.emitWarning);
  return warning;
}

exports.emitWarning = (message, type, code, ctor) => {
  const warning = create(message, type, code, ctor);
  const deprecation = warning.name === 'DeprecationWarning';
  if (deprecation && process.noDeprecation) return;
  process.nextTick(() => {
    if (deprecation && process.throwDeprecation) throw warning;
    process.emit('warning', warning);
  });
};

exports.deprecate = (message, code) => process.emitWarning(message, 'DeprecationWarning', code);

exports.deprecateOnce = (message, code) => {
  if (warned.has(code)) return;
  warned.add(code);
  exports.deprecate(message, code);
};

exports.print = (warning) => {
  if (!(warning instanceof Error)) return;
  const deprecation = warning.name === 'DeprecationWarning';
  const disabled = options.get('--disable-warning');
  if (deprecation && process.noDeprecation) return;
  if (ArrayPrototypeIncludes(disabled, warning.code) || ArrayPrototypeIncludes(disabled, warning.name)) return;
  const traced = process.traceProcessWarnings || (deprecation && process.traceDeprecation);
  let text = `(node:${process.pid}) ${warning.code ? `[${warning.code}] ` : ''}`;
  text += traced && warning.stack ? warning.stack : String(warning);
  if (typeof warning.detail === 'string') text += `\n${warning.detail}`;
  if (!traced && !hinted) {
    hinted = true;
    const flag = deprecation ? '--trace-deprecation' : '--trace-warnings';
    text += `\n(Use \`node ${flag} ...\` to show where the warning was created)`;
  }
  const file = options.get('--redirect-warnings');
  try {
    if (file) return require('fs').appendFileSync(file, `${text}\n`);
  } catch {
    // A file that cannot be written must not lose the warning.
  }
  require('internal/console').error(text);
};
