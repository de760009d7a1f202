console.log(await Promise.resolve('awaited'));
