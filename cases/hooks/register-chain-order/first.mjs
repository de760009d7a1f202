export function resolve(specifier, context, next) {
  if (specifier === 'alias-of-second') return next('./second.mjs');
  return { url: `${specifier}-first`, shortCircuit: true };
}
