// Node 20 waits for the disk to read a new module, and so reaches the limit.
async function count(specifier) {
  let settled = false;
  const settle = () => { settled = true; };
  const pending = import(specifier).then(settle, settle);
  let ticks = 0;
  for (; !settled && ticks < 50; ticks++) await null;
  await pending;
  console.log(specifier, ticks);
}

(async () => {
  require('./required.mjs');
  for (const name of ['required', 'leaf', 'middle', 'top', 'broken', 'broken']) await count(`./${name}.mjs`);
})();
