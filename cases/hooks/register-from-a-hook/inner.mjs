export const resolve = (specifier, context, next) => next(`${specifier}-inner`);
