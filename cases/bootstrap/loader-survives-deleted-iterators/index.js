delete Object.getPrototypeOf([][Symbol.iterator]()).next;
delete Array.prototype[Symbol.iterator];
delete Map.prototype[Symbol.iterator];
delete Set.prototype[Symbol.iterator];
console.log(require('./data').name, require('dep'));
