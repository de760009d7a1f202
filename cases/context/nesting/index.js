const { AsyncLocalStorage } = require('node:async_hooks');
const [first, second] = [new AsyncLocalStorage(), new AsyncLocalStorage()];
const show = (label) => console.log(label, first.getStore(), second.getStore());
console.log(first.run(1, (a, b) => {
  second.run(2, () => {
    show('both');
    first.exit(() => show('exited'));
    try {
      first.run(3, () => { throw new Error('expected'); });
    } catch {
      show('after the throw');
    }
  });
  return a + b;
}, 'argu', 'ments'));
show('outside');
first.run(4, () => {
  first.disable();
  show('disabled');
});
