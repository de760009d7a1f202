function addHook(transform) {
  const previous = require.extensions['.js'];
  require.extensions['.js'] = (target, filename) => {
    const compile = target._compile;
    target._compile = (code) => {
      target._compile = compile;
      return target._compile(transform(code), filename);
    };
    previous(target, filename);
  };
}
addHook((code) => code.replace('MARK', 'first MARK'));
addHook((code) => code.replace('MARK', 'second'));
console.log(require('./dep'));
