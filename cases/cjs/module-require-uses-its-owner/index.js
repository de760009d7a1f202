console.log(require('./lib/a').require('./dep'), module.require('./dep'));
