await import('file://host/a.mjs').catch((error) => console.log(error.code, error.input, error.module));
