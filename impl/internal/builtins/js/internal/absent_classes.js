// Global classes that gonode lacks, but that packages mention while they load. Constructing one throws.

const { refusal } = require('internal/unsupported');

for (const name of ['Blob', 'File', 'ReadableStream', 'SharedArrayBuffer', 'TransformStream', 'WritableStream']) {
  exports[name] = refusal(name);
}

// Packages tell a shared buffer by whether these getters accept it, and nothing is one.
for (const name of ['byteLength', 'growable']) {
  Object.defineProperty(exports.SharedArrayBuffer.prototype, name, { get: refusal('SharedArrayBuffer') });
}
