require('node:module').registerHooks?.({
  resolve(specifier, context, nextResolve) {
    const [path, format] = specifier.split('!');
    return { ...nextResolve(path), format };
  },
  load: (url, context, nextLoad) => (console.log(context.format), nextLoad(url)),
});
for (const specifier of ['./a.txt!module', './b.txt!json']) {
  try {
    console.log(require(specifier));
  } catch (error) {
    console.log(error.code ?? error.name);
  }
}
