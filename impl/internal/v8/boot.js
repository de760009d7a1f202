// The first script of every runtime. It keeps the intrinsics that the engine needs before a program can replace them.
// It runs at each start, so the rest waits in async.js.
/* global guard */
'use strict';

const Generator = Object.getPrototypeOf(function* () {});
const { next, throw: raise, return: finish } = Generator.prototype;
const { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;
const AsyncFunction = (async () => {}).constructor;
setPrototypeOf(AsyncFunction, Function); // goja has it inherit from Function.prototype.
return {
  // The guard works only when JavaScript calls it.
  enter: () => guard(),
  Generator, next, raise, finish,
  apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf,
  AsyncFunction, GeneratorFunction: Generator.constructor,
  Function, Promise, ReferenceError, Symbol, TypeError,
  evaluate: eval, preventExtensions: Reflect.preventExtensions, toSource: Function.prototype.toString,
};
