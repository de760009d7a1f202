// Global classes that gonode lacks, but that packages mention while they load. Constructing one throws.

const { refusal } = require('internal/unsupported');

for (const name of ['Blob', 'File', 'ReadableStream', 'TransformStream', 'WritableStream']) {
  exports[name] = refusal(name);
}
