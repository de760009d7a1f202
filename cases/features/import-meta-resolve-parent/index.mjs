const url = import.meta.resolve('./dep.mjs', import.meta.url.replace('index', 'lib/index'));
Promise.resolve(url).then((text) => console.log(text)); // It was a promise before Node 18.19.
