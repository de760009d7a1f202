// The members of Module that have nothing to do with loading.
const builtins = internalBinding('builtins');

const prefixed = internalBinding('release').has('ListsSchemeOnly') ? builtins.schemeOnlyIds() : [];
exports.builtinModules = Object.freeze([...builtins.publicIds(), ...prefixed.map((id) => `node:${id}`)]);

exports._debug = (...args) => {
  require('internal/process/warning').deprecateOnce('Module._debug is deprecated.', 'DEP0077');
  require('internal/modules/cjs/module').debug(...args);
};

// goja has no code cache. Node's way to say so is a status, which callers are told to tolerate.
const compileCacheStatus = Object.freeze({ __proto__: null, FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 });
exports.constants = Object.freeze({ __proto__: null, compileCacheStatus });
exports.enableCompileCache = () =>
  ({ status: compileCacheStatus.FAILED, message: require('internal/errors').unsupported('The compile cache').message });
exports.getCompileCacheDir = () => undefined;
exports.flushCompileCache = () => {};
