const Module = require('module');

Module._preloadModules(undefined);
Module._preloadModules(['./dep']);
console.log(module.isPreloading, module.children.length);
