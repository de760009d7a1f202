process.on('unhandledRejection', (reason) => console.log('unhandledRejection', reason.message));
process.on('uncaughtException', (error, origin) => console.log('uncaughtException', error.message, origin));
Promise.reject(new Error('lost'));
