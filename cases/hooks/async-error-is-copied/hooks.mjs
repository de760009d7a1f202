export function resolve(specifier) {
  if (specifier === 'primitive') throw 42;
  throw Object.assign(new RangeError('refused'), { code: 'E_POLICY', details: { specifier } });
}
