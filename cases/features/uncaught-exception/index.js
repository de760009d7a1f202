process.on('uncaughtException', (error) => console.log('caught ' + error.message));
throw new Error('thrown');
