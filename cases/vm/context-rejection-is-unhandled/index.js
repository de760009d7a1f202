let made;
process.on('unhandledRejection', (reason, promise) => console.log(reason.message, reason instanceof Error, promise === made));
made = require('node:vm').runInNewContext('Promise.reject(new Error("handled")).catch(() => {}); Promise.reject(new Error("left"))');
