import source empty from './empty.wasm';

console.log('module ' + (empty instanceof WebAssembly.Module));
