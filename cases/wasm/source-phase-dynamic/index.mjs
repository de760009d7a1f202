await import('./user.mjs').catch((error) => console.log(error.name));
