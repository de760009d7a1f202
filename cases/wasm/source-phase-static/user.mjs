import source needy from './needy.wasm';

console.log(needy instanceof WebAssembly.Module, WebAssembly.Module.imports(needy));
console.log(Object.getPrototypeOf(Object.getPrototypeOf(needy)).constructor.name);
new WebAssembly.Instance(needy, { './absent.mjs': { log: () => console.log('started') } });
await import('./needy.wasm').catch((error) => console.log(error.code));
