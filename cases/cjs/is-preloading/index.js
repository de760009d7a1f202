console.log('entry', module.isPreloading, require('./dep')());
