process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const first = Promise.reject('first');
const second = Promise.reject('second');
process.once('rejectionHandled', (promise) => console.log('handled', promise === first));
setImmediate(() => first.catch(() => {}));
setImmediate(() => second.catch(() => {}));
