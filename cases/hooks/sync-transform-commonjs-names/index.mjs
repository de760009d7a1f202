import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

registerHooks({
  load(url, context, next) {
    const source = `${readFileSync(new URL(url))}\nexports.added = typeof require.resolve;`;
    return { ...next(url, context), source };
  },
});
console.log(await import('./target.cjs'));
