const { registerHooks } = require('node:module');

const trace = (name) =>
  registerHooks({
    resolve(specifier, context, next) {
      console.log(name, 'enters', specifier);
      const result = next(specifier, context);
      console.log(name, 'leaves');
      return result;
    },
  });
trace('first');
const second = trace('second');
require('./a.cjs');
second.deregister();
require('./b.cjs');
