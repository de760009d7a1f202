const EventEmitter = require('events');

console.log(String(process), process.constructor.name, process instanceof EventEmitter);
console.log(Object.getPrototypeOf(process) === EventEmitter.prototype, String(globalThis));
console.log(process.release.name, Reflect.set(process, 'version', 'v0'), Reflect.set(process, 'platform', 'none'));
