const util = require('util');
class A {
  constructor(x) {
    this.x = x;
  }
}
const D = util.deprecate(A, 'old A', 'MY1'),
  g = util.deprecate((a, b) => a + b, 'old g', 'MY1');
console.log(new D(1), new D(2) instanceof A, g(1, 2), g.length);
try {
  util.deprecate(() => {}, 'm', 5);
} catch (e) {
  console.log(e.code, e.message);
}
