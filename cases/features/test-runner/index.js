console.log(typeof require('node:test').describe);
