// The CommonJS loader's longer errors and warnings.
const { Proxy, String, StringPrototypeEndsWith } = primordials;
const native = internalBinding('cjs');
const { has } = internalBinding('release');
const { coded } = require('internal/errors');

// The prototype of unfinished exports while a cycle holds them: reading what is not there yet draws a warning.
function warnOfMissing(key) {
  process.emitWarning(`Accessing non-existent property '${String(key)}' of module exports inside circular dependency`);
}
exports.unfinished = new Proxy({}, {
  __proto__: null,
  get(target, key) {
    if (key in target || key === '__esModule') return target[key];
    return warnOfMissing(key);
  },
  getOwnPropertyDescriptor(target, key) {
    if (key !== '__esModule') warnOfMissing(key);
  },
});

// ERR_REQUIRE_ESM, where require() may not load ES modules.
exports.requireOfESM = (filename, source, parent) => {
  const { basename } = require('path');
  const asker = parent?.filename;
  const from = asker ? ` from ${asker}` : '';
  const sameName = asker && basename(asker) === basename(filename);
  const name = sameName ? filename : basename(filename);
  if (StringPrototypeEndsWith(filename, '.mjs')) return coded('ERR_REQUIRE_ESM', filename, from, filename);
  if (typeof native.compile(source, filename) !== 'function') {
    return coded('ERR_REQUIRE_ESM', filename, from, asker ? `${name} in ${asker}` : name);
  }
  return coded('ERR_REQUIRE_ESM/untyped', filename, from, name, name, native.scope(filename)[1]);
};

exports.adviseOnESMSyntax = (filename) => {
  const warning = new primordials.Error(has('NamesFailedModule') ?
    `Failed to load the ES module: ${filename}. Make sure to set "type": "module" in the nearest package.json file ` +
      'or use the .mjs extension.' :
    'To load an ES module, set "type": "module" in the package.json or use the .mjs extension.');
  warning.name = 'Warning';
  // The SyntaxError that follows may end the program before another tick runs.
  process.emit('warning', warning);
};

exports.cycleThroughESM = (filename, parent) => {
  const from = parent ? ` (from ${parent.filename ?? parent.id})` : '';
  return coded('ERR_REQUIRE_CYCLE_MODULE', filename, from);
};
