function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const { internalBinding, primordials } = require('internal/test/binding');
console.log(typeof internalBinding('fs'), Object.isFrozen(primordials));
console.log(primordials.ArrayPrototypeJoin([1, 2], '+'));
attempt(() => internalBinding('absent'));
