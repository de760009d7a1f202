require('node:module').registerHooks({
  load: (url, context, next) => (console.log('load', url), next(url, context)),
});
