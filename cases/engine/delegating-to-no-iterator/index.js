function* delegate() {
  yield* { [Symbol.iterator]: () => ({}) };
}
try {
  delegate().next();
} catch (error) {
  console.log(error.name);
}
