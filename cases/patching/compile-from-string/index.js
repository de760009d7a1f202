const Module = require('module');

const filename = `${__dirname}/lib/virtual.js`;
const made = new Module(filename);
made.filename = filename;
console.log(made._compile("exports.dep = require('./dep'); return __dirname;", filename));
console.log(made.exports, made.loaded, filename in require.cache, made.children.length);
