// Counts microtasks from the call of import() until it fails. The cap lets a release that reads asynchronously go on.
async function ticksUntilFailure(specifier) {
  let failure;
  const settled = import(specifier).catch((error) => { failure = error; });
  let ticks = 0;
  for (; failure === undefined && ticks < 100; ticks++) await undefined;
  await settled;
  return [failure.name, ticks];
}

console.log('syntax error', await ticksUntilFailure('./broken.mjs'));
console.log('missing export', await ticksUntilFailure('./asks.mjs'));
