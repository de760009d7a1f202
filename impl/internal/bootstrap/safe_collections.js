// Collections whose methods are the original ones, whatever user code does to Map.prototype and its kin.
const { ObjectDefineProperties, ObjectFreeze, ReflectConstruct } = primordials;

function safe(name) {
  const Base = primordials[name];
  function Safe(entries) {
    return ReflectConstruct(Base, [entries], new.target);
  }
  ObjectDefineProperties(Safe.prototype, primordials[`${name}PrototypeDescriptors`]);
  return ObjectFreeze(Safe);
}

module.exports = { SafeMap: safe('Map'), SafeSet: safe('Set'), SafeWeakMap: safe('WeakMap') };
