const inside = require('node:vm').runInNewContext(`
  String.prototype.shout = function () { return this instanceof String && this + '!'; };
  Object.defineProperty(Number.prototype, 'double', { get() { return this * 2; } });
  (text) => { const { shout } = text; return [text.shout(), text['shout'](), (2).double, typeof shout].join(); }`);
console.log(inside('a'), typeof 'a'.shout, (2).double);
