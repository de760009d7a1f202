console.log(require('path').basename('/a/b.txt'));
