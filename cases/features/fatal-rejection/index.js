Promise.reject(new Error('lost'));
setTimeout(() => console.log('must not run'), 1);
