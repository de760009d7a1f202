import { register } from 'node:module';

await new Promise((resolve) => {
  globalThis.innerIsRegistered = resolve;
  register('./inner.mjs', import.meta.url);
});

export const resolve = (specifier, context, next) => next(`${specifier}-outer`);
