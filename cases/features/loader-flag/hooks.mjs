export function resolve(specifier, context, nextResolve) {
  return nextResolve(specifier.replace('plain', 'hooked'), context);
}
