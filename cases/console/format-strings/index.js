class Named {
  toString() {
    return 'named';
  }
}
class Plain {
  field = { deep: 1 };
}
for (const value of [new Named(), new Plain(), [1, [2]], -0, 1n, Symbol('s'), null, Object.create(null)]) {
  console.log('%s', value);
}
