process.on('unhandledRejection', (reason) => console.log('unhandled ' + reason));
Promise.reject('rejection');
