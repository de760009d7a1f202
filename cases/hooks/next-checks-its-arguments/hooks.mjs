export function resolve(specifier, context, next) {
  if (specifier === 'specifier') return next(1);
  if (specifier === 'context') return next('node:os', 1);
  return next(specifier);
}
export const load = (url, context, next) => next('not a URL');
