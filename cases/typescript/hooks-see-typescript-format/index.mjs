import { registerHooks } from 'node:module';

registerHooks({
  load(url, context, next) {
    if (url === 'virtual:') return { format: 'module-typescript', source: 'export let b: 2 = 2', shortCircuit: true };
    const result = next(url, context);
    console.log(result.format, String(result.source).includes(': number'));
    return result;
  },
});
console.log(await import('./typed.mts'), await import('virtual:'));
