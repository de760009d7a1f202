console.log(import.meta.resolve('./dep.mjs'));
