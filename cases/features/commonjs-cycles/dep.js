console.log(require('./index.js').stage);
