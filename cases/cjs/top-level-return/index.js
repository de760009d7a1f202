console.log(require('./dep'));
