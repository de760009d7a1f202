console.log(await import('pkg').catch((error) => `${error.code} ${error.message}`));
