async function* count() {
  yield 1;
  yield 2;
}

console.log(await Array.fromAsync?.(count(), async (n, i) => n * 10 + i));
console.log(await Array.fromAsync?.({ length: 1, 0: Promise.resolve('a') }));
