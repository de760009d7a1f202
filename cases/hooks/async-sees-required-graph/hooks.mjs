export const resolve = (specifier, context, next) => next(specifier.replace('plain', 'swapped'));
