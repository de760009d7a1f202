console.log('entry: ' + module.loaded + ', dep.js: ' + require('./dep.js').loaded);
