function* numbers() { try { yield 1; } finally { console.log('finished'); } }
async function* later() { yield* numbers(); }
(async () => {
  const [first, second] = [numbers(), later()];
  first.next();
  await second.next();
  first[Symbol.dispose]?.();
  await second[Symbol.asyncDispose]?.();
  console.log(await Array.fromAsync?.({ length: 2, 0: Promise.resolve(1), 1: 2 }, async (n) => n * 2), await Array.fromAsync?.(later()));
  console.log(globalThis.SuppressedError?.(1, 2, 'both').suppressed);
})();
