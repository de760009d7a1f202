console.log('entry: ' + (require.main === module));
require('./dep.js');
