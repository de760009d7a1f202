const counter = new Int32Array(new SharedArrayBuffer(4));
const hooks = 'export function initialize({ counter }) { Atomics.add(counter, 0, 42); }';
require('module').register(`data:text/javascript,${hooks}`, { data: { counter } });
console.log(Atomics.load(counter, 0));
