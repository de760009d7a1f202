require.cache[require.resolve('./dep')] = { exports: { present: 1 } };
const dep = require('./dep');
console.log(dep.present, dep.missing);
