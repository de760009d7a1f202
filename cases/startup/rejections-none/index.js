Promise.reject(new Error('lost'));
setImmediate(() => console.log('goes on'));
