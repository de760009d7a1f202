const Module = require('module');

const virtual = new Module('virtual:config');
Object.assign(virtual, { exports: { port: 80 }, loaded: true });
require.cache[virtual.id] = virtual;
const resolve = Module._resolveFilename;
Module._resolveFilename = (request, ...rest) => (request === 'config' ? virtual.id : resolve(request, ...rest));
console.log(require('config'), module.children.includes(virtual));
