export const resolve = (specifier, context, next) => next(specifier.replace('old', 'new'), context);
