if (typeof DisposableStack === 'function') {
  const stack = new DisposableStack();
  stack.use({ [Symbol.dispose]: () => console.log('used') });
  stack.adopt('first', (name) => { throw name; });
  stack.defer(() => { throw 'second'; });
  try {
    stack.move().dispose();
  } catch (error) {
    console.log(String(error), error.error, error.suppressed, stack.disposed);
  }
} else {
  console.log('absent');
}
