console.log(/\w+\.[jt]s:\d+/.exec(require('./early.js').stack)[0]);
process.setSourceMapsEnabled(true);
console.log(/\w+\.[jt]s:\d+/.exec(require('./built.js').stack)[0]);
