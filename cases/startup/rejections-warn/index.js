process.on('unhandledRejection', (reason) => console.log('heard', reason));
Promise.reject('lost');
