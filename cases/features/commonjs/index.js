console.log(require('./dep.js'));
