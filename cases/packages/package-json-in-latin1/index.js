const fs = require('fs');
fs.mkdirSync('old');
fs.writeFileSync('old/package.json', '{"description":"caf\xe9","main":"main.js"}', 'latin1');
fs.writeFileSync('old/main.js', 'module.exports = "loaded";');
try { console.log(require('./old')); } catch (error) { console.log(error.code); }
