process.on('warning', (warning) => console.log(warning.name + ' ' + warning.message));
const old = require('util').deprecate(() => {}, 'is old');
old();
old();
