console.log(require('pkg/tools/saw'));
