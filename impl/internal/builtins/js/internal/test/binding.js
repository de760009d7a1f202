// Hands the binding loader to user code, under --expose-internals.
process.emitWarning('These APIs are for internal testing only. Do not use them.', 'internal/test/binding');

module.exports = { internalBinding, primordials: Object.freeze({ __proto__: primordials }) };
