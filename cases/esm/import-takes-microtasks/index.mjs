for (const specifier of ['node:os', 'node:os', './absent.mjs']) {
  let settled = false;
  const settle = () => { settled = true; };
  import(specifier).then(settle, settle);
  let ticks = 0;
  for (; !settled; ticks++) await null;
  console.log(specifier, ticks);
}
