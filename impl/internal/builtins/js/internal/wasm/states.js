// The { kind, handle } behind each object of the WebAssembly API, for the main context and all others.
exports.states = new primordials.SafeWeakMap();
