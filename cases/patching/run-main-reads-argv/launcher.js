process.argv.splice(1, 1);
require('module').runMain();
