console.log(require('test'), require.resolve('test'), require.resolve('node:test'));
