// Properties whose modules are compiled only when they are used.
const { ObjectDefineProperty, ReflectApply } = primordials;

// Defines a getter that turns into an ordinary property when it is first read or written.
exports.defineLazy = (target, name, compute, enumerable = true) => {
  function set(value) {
    ObjectDefineProperty(target, name, { __proto__: null, value, enumerable, writable: true, configurable: true });
  }
  function get() {
    const value = compute();
    set(value);
    return value;
  }
  ObjectDefineProperty(target, name, { __proto__: null, get, set, enumerable, configurable: true });
};

// Defines methods that pass their call on to the functions of the same names in a built-in.
exports.forward = (target, id, names) => {
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    target[name] = {
      [name](...args) {
        return ReflectApply(require(id)[name], this, args);
      },
    }[name];
  }
};
