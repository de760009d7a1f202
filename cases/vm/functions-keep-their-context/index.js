const vm = require('node:vm');
const makers = `({
  plain: () => [], get accessor() { return []; }, Class: class { constructor() { return []; } }, *generator() { yield []; },
  async later() { await 0; return []; }, fails() { null.a; }, name: () => where, Array, TypeError,
})`;
const check = `async (other) => {
  const thrown = (() => { try { other.fails(); } catch (error) { return error; } })();
  const { accessor, ...rest } = other;
  const made = [other.plain(), accessor, new other.Class(), ...other.generator(), await other.later(), ...[0].map(other.plain)];
  return [made.every((value) => value instanceof other.Array), thrown instanceof other.TypeError, other.name(),
    rest instanceof Object].join();
}`;
globalThis.where = 'main';
const [first, second] = [vm.createContext({ where: 'first' }), vm.createContext({ where: 'second' })];
const run = (text, context) => (context ? vm.runInContext(text, context) : vm.runInThisContext(text));
(async () => {
  for (const [maker, user] of [[first, null], [null, first], [first, second]]) {
    console.log(await run(check, user)(run(makers, maker)));
  }
})();
