const original = String.prototype.startsWith;
String.prototype.startsWith = () => {
  throw new Error('the patched method was called');
};
const text = require('./dep.js');
String.prototype.startsWith = original;
console.log(text);
