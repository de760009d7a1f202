const name = (url) => url.split('/').pop();

require('node:module').registerHooks?.({
  resolve: (specifier, context, next) => (console.log('resolve', name(specifier)), next(specifier)),
  load: (url, context, next) => (console.log('load', name(url)), next(url)),
});
import('./a.mjs');
