require('node:module').registerHooks({
  resolve: (specifier, context, next) => next(specifier, { ...context, conditions: ['source', ...context.conditions] }),
});

console.log(require('pkg'));
import('pkg').then((namespace) => console.log(namespace.default));
