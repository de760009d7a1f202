import { register, registerHooks } from 'node:module';

registerHooks({
  resolve: (specifier, context, next) => next(specifier.replace('?start', '?start-sync'), context),
});
register('./hooks.mjs', import.meta.url);
console.log((await import('./url.mjs?start')).default);
