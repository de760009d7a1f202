import { register } from 'node:module';

register('./inner.mjs', import.meta.url);
await new Promise((resolve) => setTimeout(resolve, 50));

export const resolve = (specifier, context, next) => next(`${specifier}-outer`);
