process.on('uncaughtException', (error, origin) => console.log(error.message, origin));
process.on('unhandledRejection', () => console.log('unhandledRejection listener'));
throw new Error('from the entry');
