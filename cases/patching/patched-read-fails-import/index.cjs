import('./target.mjs').catch((error) => console.log(error.message));
