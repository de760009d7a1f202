console.log(require('node:path').basename('/a/b.txt'));
