console.log(import.meta.resolve('./dep.mjs', import.meta.url.replace('index', 'lib/index')));
