require('./built.js');
const map = require('module').findSourceMap(__dirname + '/built.js');
console.log('line ' + map.findEntry(1, 0).originalLine);
