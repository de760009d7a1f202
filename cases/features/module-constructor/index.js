const Module = require('module');

const made = new Module('made');
made.load(__dirname + '/dep.js');
console.log(made.exports);
