console.log(require('./tool').stack.split('\n')[1]);
