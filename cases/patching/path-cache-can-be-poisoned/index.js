const Module = require('module');

require.resolve('./one');
const key = Object.keys(Module._pathCache).find((each) => each.startsWith('./one'));
console.log(key.split('\0'), Module._pathCache[key]);
Module._pathCache[key] = `${__dirname}/two.js`;
console.log(require('./one'));
