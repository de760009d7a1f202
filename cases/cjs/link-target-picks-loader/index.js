console.log(require('./config.js'));
