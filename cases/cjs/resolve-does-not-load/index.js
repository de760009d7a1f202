const file = require.resolve('./dep');
console.log(file, file in require.cache, module.children.length);
