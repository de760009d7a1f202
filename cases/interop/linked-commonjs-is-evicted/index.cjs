process.on('unhandledRejection', (error) => console.log('unhandled', error.code));
import('./top.mjs').catch((error) => console.log('import', error.code, error.message));
