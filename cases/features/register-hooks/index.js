require('module').registerHooks({
  resolve: (specifier, context, nextResolve) => nextResolve(specifier.replace('plain', 'hooked'), context),
  load(url, context, nextLoad) {
    const { format, source } = nextLoad(url, context);
    return { format, source: String(source).replace('resolved', 'resolved and loaded') };
  },
});
console.log(require('./plain.js'));
