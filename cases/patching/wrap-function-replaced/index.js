const Module = require('module');

Module.wrap = (source) => `(function (exports, require, module) { const injected = 7; ${source}\n});`;
const [value, error] = require('./dep');
console.log(value, error.stack.split('\n')[1]);
