const fs = require('fs');
const Module = require('module');

const stat = Module._stat;
Module._stat = (name) => (name === `${__dirname}/virtual.js` ? 0 : stat(name));
fs.realpathSync = (name) => name;
fs.readFileSync = () => 'module.exports = __filename;';
console.log(require('./virtual'));
