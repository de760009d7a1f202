import { registerHooks } from 'node:module';

let version = 1;
registerHooks({
  resolve(specifier, context, next) {
    const result = next(specifier, context);
    return { ...result, url: `${result.url}?v=${version}` };
  },
});
await import('./outer.mjs');
version++;
await import('./outer.mjs');
