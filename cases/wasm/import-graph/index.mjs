import * as top from './top.wasm';

console.log(Object.keys(top), top.read(), top['not a name'] === top.read, top.memory instanceof WebAssembly.Memory);
console.log(typeof top.limit);
