require('node:module').registerHooks({
  resolve: (specifier, context, next) =>
    specifier.startsWith('virtual:') ? { url: specifier, shortCircuit: true } : next(specifier, context),
  load: (url, context, next) =>
    url.startsWith('virtual:')
      ? { format: 'module', source: 'export const url = import.meta.url;', shortCircuit: true }
      : next(url, context),
});

console.log(require('virtual:required'));
import('virtual:imported').then(console.log);
