const handler = require.extensions['.js'];
require.extensions['.js'] = (target, filename) => {
  if (filename.endsWith('service.js')) target.require = (id) => `stub of ${id}`;
  handler(target, filename);
};
console.log(require('./service'), require('./dep'));
