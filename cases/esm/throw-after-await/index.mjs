setTimeout(() => console.log('timer'), 5000);
await null;
throw new TypeError('late failure');
