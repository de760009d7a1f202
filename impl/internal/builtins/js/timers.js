const { ObjectDefineProperty, SymbolFor } = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');

// Every start loads this file for the globals, and most programs set no timer.
let loaded;
const timers = () => loaded ??= require('internal/timers');

function validateFunction(value, name) {
  if (typeof value !== 'function') require('internal/validators').validateFunction(value, name);
}

function setTimeout(callback, delay, ...args) {
  validateFunction(callback, 'callback');
  return new (timers().Timeout)(callback, delay, args, false);
}

function setInterval(callback, delay, ...args) {
  validateFunction(callback, 'callback');
  return new (timers().Timeout)(callback, delay, args, true);
}

const setImmediate = internalBinding('tasks').withOptionalRest('setImmediate', (callback, args) => {
  validateFunction(callback, 'callback');
  return new (timers().Immediate)(callback, args);
});

function clearTimeout(timer) { timers().clearTimer(timer); }

function clearInterval(timer) { timers().clearTimer(timer); }

function clearImmediate(immediate) { timers().clearImmediate(immediate); }

function promisifyAs(fn) {
  const get = () => require('timers/promises')[fn.name];
  ObjectDefineProperty(fn, SymbolFor('nodejs.util.promisify.custom'), { __proto__: null, enumerable: true, get });
}
promisifyAs(setTimeout);
promisifyAs(setImmediate);

module.exports = { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval };
defineLazy(module.exports, 'promises', () => require('timers/promises'));
if (!internalBinding('release').has('NoLegacyMembers')) {
  const refused = (name) =>
    defineLazy(module.exports, name, () => require('internal/unsupported').refusal(`timers.${name}`));
  refused('active');
  refused('enroll');
  refused('unenroll');
}
