const strings = new WebAssembly.Module(require('fs').readFileSync('strings.wasm'), { builtins: ['js-string'] });
console.log(WebAssembly.Module.imports(strings).length);
const { length } = new WebAssembly.Instance(strings, { 'wasm:js-string': { length: () => -1 } }).exports;
console.log(length('four'));
