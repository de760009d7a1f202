// Built-in modules as ES modules.

const { ArrayPrototypeFilter, ArrayPrototypePush, ObjectKeys, StringPrototypeSlice, StringPrototypeStartsWith } =
  primordials;
const binding = internalBinding('esm');
const builtins = internalBinding('builtins');

// For each imported built-in, a function that copies its properties to its named exports.
const copiers = [];

function translateBuiltin(url) {
  const id = StringPrototypeSlice(url, 'node:'.length);
  if (!StringPrototypeStartsWith(url, 'node:') || !builtins.canRequire(id)) {
    throw require('internal/errors').coded('ERR_UNKNOWN_BUILTIN_MODULE', url);
  }
  const value = builtins.load(id);
  const names = ArrayPrototypeFilter(ObjectKeys(value), (name) => name !== 'default');
  const copy = () => {
    for (let i = 0; i < names.length; i++) binding.setExport(record, names[i], value[names[i]]);
  };
  const record = binding.synthetic(url, primordials.ArrayPrototypeConcat(names, 'default'), () => {});
  // Copied now, so that a module earlier in the same graph which patches the built-in does not change its exports.
  copy();
  binding.setExport(record, 'default', value);
  ArrayPrototypePush(copiers, copy);
  return record;
}

function syncBuiltinESMExports() {
  for (let i = 0; i < copiers.length; i++) copiers[i]();
}

module.exports = { translateBuiltin, syncBuiltinESMExports };
