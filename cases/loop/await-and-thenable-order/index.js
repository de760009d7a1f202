(async () => {
  await null;
  console.log('await');
})();
(async () => Promise.resolve())().then(() => console.log('returned promise'));
Promise.resolve({ then: (resolve) => resolve() }).then(() => console.log('thenable'));
function turn(n) {
  console.log('turn', n);
  if (n < 4) queueMicrotask(() => turn(n + 1));
}
queueMicrotask(() => turn(1));
