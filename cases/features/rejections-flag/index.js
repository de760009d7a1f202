Promise.reject(new Error('lost'));
setTimeout(() => console.log('goes on'), 1);
