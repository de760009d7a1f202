export const resolve = (specifier, context, next) => next(`${specifier}-async`, context);
