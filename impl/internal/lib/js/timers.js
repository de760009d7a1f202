const { ObjectDefineProperty, SymbolFor } = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');
const { Immediate, Timeout, clearImmediate, clearTimer } = require('internal/timers');
const { validateFunction } = require('internal/validators');

function setTimeout(callback, delay, ...args) {
  validateFunction(callback, 'callback');
  return new Timeout(callback, delay, args, false);
}

function setInterval(callback, delay, ...args) {
  validateFunction(callback, 'callback');
  return new Timeout(callback, delay, args, true);
}

function setImmediate(callback, ...args) {
  validateFunction(callback, 'callback');
  return new Immediate(callback, args);
}

function clearTimeout(timer) { clearTimer(timer); }

function clearInterval(timer) { clearTimer(timer); }

function promisifyAs(fn) {
  const get = () => require('timers/promises')[fn.name];
  ObjectDefineProperty(fn, SymbolFor('nodejs.util.promisify.custom'), { __proto__: null, enumerable: true, get });
}
promisifyAs(setTimeout);
promisifyAs(setImmediate);

module.exports = { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval };
defineLazy(module.exports, 'promises', () => require('timers/promises'));
