console.log(require('./dep').stack.split('\n')[1]);
