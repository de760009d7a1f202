function defaults(first, plain = function () {}, arrow = () => [this.tag, first, arguments.length, typeof plain].join(),
  Made = class {}, own = function kept() {}, __proto__ = async () => {}, self = function () { return self; }) {
  const names = [plain, arrow, Made, own, __proto__, self].map((fn) => fn.name);
  const original = self;
  self = 'reassigned';
  return `${names} ${arrow()} ${original()}`;
}
console.log(defaults.call({ tag: 'this' }, 1), `${defaults.length}`);
console.log(((callback = () => {}) => callback.name)(), ({ m(done = function* () {}) { return done.name; } }).m());
console.log(`${defaults.bind(null)}`);
