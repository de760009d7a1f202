process.argv[1] = __dirname + '/tool.js';
require('module').runMain();
