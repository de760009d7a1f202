console.log(typeof require('events').once, require('events/'), require('events/extra'));
console.log(require.resolve('events'), require.resolve('node:events'));
