process.on('uncaughtException', (error, origin) => console.log(origin, error.name, error.code, error.message.slice(-45)));
Promise.reject('text');
Promise.reject({ plain: true });
