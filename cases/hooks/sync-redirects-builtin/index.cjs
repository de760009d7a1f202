require('node:module').registerHooks({
  resolve: (specifier, context, next) => next(specifier === 'node:os' ? './fake-os.cjs' : specifier, context),
});

console.log(require('node:os'));
import('node:os').then(({ platform }) => console.log(platform));
