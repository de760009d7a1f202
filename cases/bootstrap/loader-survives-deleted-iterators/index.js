// The console loads parts of itself on first use, which is not what this case is about.
console.log('start');
delete Object.getPrototypeOf([][Symbol.iterator]()).next;
delete Array.prototype[Symbol.iterator];
delete Map.prototype[Symbol.iterator];
delete Set.prototype[Symbol.iterator];
console.log(require('./data').name, require('dep'));
