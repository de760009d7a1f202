var bytes = require('fs').readFileSync(__dirname + '/answer.wasm');
console.log('answer ' + new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.answer());
