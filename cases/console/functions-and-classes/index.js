class Base {}
class Child extends Base {
  static count = 1;
}
console.log([function named() {}, () => {}, async function load() {}, function* items() {}, Base.bind(null)]);
console.log([Base, Child, class {}, Object.assign(function tagged() {}, { a: 1 }), Math.max]);
