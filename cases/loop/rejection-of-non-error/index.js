process.on('uncaughtException', (error, origin) => console.log(origin, error.name, error.code, error.message));
Promise.reject('text');
Promise.reject({ plain: true });
