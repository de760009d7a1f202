console.log(/original\.ts:\d+/.exec(require('./built.js').stack)[0]);
