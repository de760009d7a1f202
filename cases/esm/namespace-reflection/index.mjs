import * as ns from './value.mjs';

console.log(Reflect.defineProperty(ns, 'value', { value: 1 }), Reflect.defineProperty(ns, 'value', { value: 2 }));
console.log(Reflect.defineProperty(ns, 'value', { writable: false }), Reflect.defineProperty(ns, 'other', {}));
console.log(Reflect.setPrototypeOf(ns, null), Reflect.setPrototypeOf(ns, {}), Reflect.preventExtensions(ns));
console.log(Reflect.deleteProperty(ns, 'value'), Reflect.deleteProperty(ns, 'other'), Reflect.set(ns, 'value', 1));
console.log(Object.isSealed(ns), Object.isFrozen(ns));
try {
  Object.freeze(ns);
} catch (error) {
  console.log(error.name, error.message);
}
