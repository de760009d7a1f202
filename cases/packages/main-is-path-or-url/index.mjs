console.log(import.meta.resolve('rooted'), import.meta.resolve('queried'));
