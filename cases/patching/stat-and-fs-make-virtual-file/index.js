const fs = require('fs');
const Module = require('module');

const file = `${__dirname}/virtual.js`;
Module._stat = (name) => (name === file ? 0 : -2);
fs.realpathSync = (name) => name;
fs.readFileSync = () => 'module.exports = __filename;';
console.log(require('./virtual'));
