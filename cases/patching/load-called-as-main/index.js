const Module = require('module');

Module._load(`${__dirname}/tool.js`, null, true);
console.log(require.main === module, process.mainModule.filename);
