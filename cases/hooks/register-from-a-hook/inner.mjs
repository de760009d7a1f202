export const initialize = () => globalThis.innerIsRegistered();
export const resolve = (specifier, context, next) => next(`${specifier}-inner`);
