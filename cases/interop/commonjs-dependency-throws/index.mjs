process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
await import('./user.mjs').catch((error) => console.log('caught', error.message));
await import('./direct.cjs').catch((error) => console.log('caught', error.message));
