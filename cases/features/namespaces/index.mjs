import * as namespace from './dep.mjs';

console.log(Object.keys(namespace).join(' '));
console.log(Object.getPrototypeOf(namespace) + ' ' + namespace[Symbol.toStringTag]);
