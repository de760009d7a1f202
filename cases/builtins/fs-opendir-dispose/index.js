const dir = require('node:fs').opendirSync('.');
dir[Symbol.dispose]?.();
dir[Symbol.asyncDispose]?.();
dir.close().then(() => console.log('was open'), (error) => console.log(error.code));
