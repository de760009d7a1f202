require('./dep.js');
require('./dep.js');
console.log('evicting');
delete require.cache[__dirname + '/dep.js'];
require('./dep.js');
