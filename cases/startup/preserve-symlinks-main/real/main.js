console.log(__filename, require('./dep'));
