const parent = new URL('./lib/anything.mjs', import.meta.url);
console.log(import.meta.resolve('./x.mjs', parent));
console.log(import.meta.resolve('inner', parent.href));
