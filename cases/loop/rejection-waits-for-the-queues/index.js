process.on('unhandledRejection', (reason, promise) => console.log('unhandled', reason, promise === end));
const rescued = Promise.reject('rescued');
queueMicrotask(() => process.nextTick(() => rescued.catch((reason) => console.log('caught', reason))));
const end = Promise.reject('chained').then(() => {}).finally(() => {});
