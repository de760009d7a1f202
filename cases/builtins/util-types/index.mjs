import * as namespace from 'node:querystring';
import { types } from 'node:util';

const values = [namespace, new Proxy(new Map(), {}), Object.create(Map.prototype), { [Symbol.toStringTag]: 'Date' },
  Object.setPrototypeOf(new Set(), null), new Map().keys(), Object(1n), Object(Symbol()), async () => {},
  async function* both() {}, (function* generator() {})(), Promise.resolve(), new TypeError(), Buffer.alloc(1),
  new DataView(new ArrayBuffer(1)), new WeakMap(), /a/, (function() { return arguments; })()];
for (const value of values) console.log(Object.keys(types).filter((test) => types[test](value)).sort().join(' '));
