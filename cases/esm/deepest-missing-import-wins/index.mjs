await import('./top.mjs').catch((error) => console.log(error.message));
