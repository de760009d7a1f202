// What the classes of the web platform have in common.

const { ArrayPrototypeForEach, ObjectDefineProperty, ObjectGetOwnPropertyNames, SymbolFor, SymbolToStringTag } =
  primordials;

const kInspect = SymbolFor('nodejs.util.inspect.custom');

// exposeInterface makes a class's members enumerable and gives it its tag, as Web IDL has it.
function exposeInterface({ name, prototype }) {
  ArrayPrototypeForEach(ObjectGetOwnPropertyNames(prototype), (key) => {
    if (key !== 'constructor') ObjectDefineProperty(prototype, key, { __proto__: null, enumerable: true });
  });
  ObjectDefineProperty(prototype, SymbolToStringTag, { __proto__: null, configurable: true, value: name });
}

// requireArguments throws unless a call was given all the named arguments.
function requireArguments(args, ...names) {
  if (args.length >= names.length) return;
  const listed = `"${names.join('" and "')}" argument${names.length > 1 ? 's' : ''}`;
  throw require('internal/errors').coded('ERR_MISSING_ARGS', listed);
}

// showFields is the custom inspection of an object whose state is behind getters.
function showFields(object, names, depth, options) {
  if (depth !== null && depth < 0) return object;
  const fields = Object.fromEntries(names.map((name) => [name, object[name]]));
  return `${object.constructor.name} ${require('internal/util/inspect').inspect(fields, { ...options, depth })}`;
}

module.exports = { exposeInterface, kInspect, requireArguments, showFields };
