const handler = require.extensions['.js'];
require.extensions['.js'] = function (target, filename) {
  console.log(filename, this === require.extensions);
  return handler(target, filename);
};
for (const request of ['./a.cjs', './b.unknown', './c.json']) require(request);
