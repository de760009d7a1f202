await import('./uses.mjs').catch((error) => console.log(error.name));
