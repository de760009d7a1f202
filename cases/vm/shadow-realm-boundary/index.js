const realm = new ShadowRealm();
const apply = realm.evaluate('(function apply(fn, value) { return `${fn(value)} ${fn instanceof Function} ${fn.name}`; })');
console.log(apply(function double(n) { return n * 2; }, 21), apply.name, apply.length, apply instanceof Function);
console.log(realm.evaluate('Symbol.for("shared")') === Symbol.for('shared'), realm.evaluate('1n'), `${realm}`);
for (const misuse of [() => realm.evaluate('({})'), () => apply({}), () => realm.evaluate('() => []')(), () => realm.evaluate(1),
  () => realm.evaluate('('), () => realm.evaluate('throw new RangeError("inside")'), () => apply(() => { throw 1; })]) {
  try {
    misuse();
  } catch (error) {
    console.log(error instanceof Error, error.name, error.message);
  }
}
