setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
