let asked = false;
require('node:module').registerHooks?.({
  load(url, context, next) {
    if (!asked) {
      asked = true;
      import(url).then(({ value }) => console.log('inner', value), (error) => console.log('inner', error.code));
    }
    return next(url, context);
  },
});
import('./loaded.mjs').then(({ value }) => console.log('outer', value));
