require('node:vm').runInNewContext(`Object.freeze(Object.prototype); Object.freeze(Array.prototype);
  delete String.prototype.trim; Promise.prototype.then = null; JSON.parse = null; Error.stackTraceLimit = 0`);
console.log(Object.isFrozen(Object.prototype), Object.isFrozen(Array.prototype), ' a '.trim(), JSON.parse('1'), Error.stackTraceLimit);
Promise.resolve('then works').then(console.log);
