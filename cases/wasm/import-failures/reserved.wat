(module (func (export "wasm:mine")))
