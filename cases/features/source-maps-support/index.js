const Module = require('module');

Module.setSourceMapsSupport(true);
console.log('enabled: ' + Module.getSourceMapsSupport().enabled);
