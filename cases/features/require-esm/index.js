console.log(require('./dep.mjs').text);
