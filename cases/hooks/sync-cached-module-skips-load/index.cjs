require('node:module').registerHooks({
  resolve: (specifier, context, next) => (console.log('resolve', specifier), next(specifier, context)),
  load: (url, context, next) => (console.log('load', url), next(url, context)),
});

require('./a.cjs');
require('./a.cjs');
import('./b.mjs').then(() => import('./b.mjs'));
