require('node:module').register('./hooks.mjs', `file://${__filename}`);
console.log(require('./outer.mjs').value);
