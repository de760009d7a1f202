// The memory behind each SharedArrayBuffer, which is what tells one from an ArrayBuffer.
module.exports = new primordials.SafeWeakMap();
