console.log({ [Symbol('key')]: 1 });
