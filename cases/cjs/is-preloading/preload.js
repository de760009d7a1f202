console.log('preload', module.isPreloading, require('./dep')());
