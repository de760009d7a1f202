// The type tests that util had until Node 22.

const { kindOf } = internalBinding('types');

const use = (replacement) => `  Please use \`${replacement}\` instead.`;

function defineAll(define) {
  const byTypeof = { Boolean: 'DEP0045', Function: 'DEP0049', Number: 'DEP0052', String: 'DEP0056', Symbol: 'DEP0057' };
  for (const [name, code] of Object.entries(byTypeof)) {
    const type = name.toLowerCase();
    define(`is${name}`, code, use(`typeof arg === "${type}"`), (arg) => typeof arg === type);
  }
  define('isBuffer', 'DEP0046', ' Please use `Buffer.isBuffer()` instead.',
    (arg) => require('buffer').Buffer.isBuffer(arg));
  define('isDate', 'DEP0047', use('arg instanceof Date'), (arg) => kindOf(arg) === 'Date');
  define('isError', 'DEP0048',
    ' Please use `ObjectPrototypeToString(e) === "[object Error]" || e instanceof Error` instead.',
    (arg) => kindOf(arg) === 'Error' || arg instanceof Error);
  define('isNull', 'DEP0050', ' Please use `arg === null` instead.', (arg) => arg === null);
  define('isNullOrUndefined', 'DEP0051', ' Please use `arg === null || arg === undefined` instead.',
    (arg) => arg === null || arg === undefined);
  define('isObject', 'DEP0053', ' Please use `arg !== null && typeof arg === "object"` instead.',
    (arg) => arg !== null && typeof arg === 'object');
  define('isPrimitive', 'DEP0054',
    ' Please use `arg === null || (typeof arg !== "object" && typeof arg !== "function")` instead.',
    (arg) => kindOf(arg) === '');
  define('isRegExp', 'DEP0055', use('arg instanceof RegExp'), (arg) => kindOf(arg) === 'RegExp');
  define('isUndefined', 'DEP0058', use('arg === undefined'), (arg) => arg === undefined);
  define('log', 'DEP0059', ' Please use console.log() with a custom formatter or a third-party logger instead.', log);
}

function log(...args) {
  const [, month, day, , time] = new Date().toString().split(' ');
  require('console').log('%s - %s', `${Number(day)} ${month} ${time}`, require('util').format(...args));
}

module.exports = { defineAll };
