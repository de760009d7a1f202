console.log(import.meta.resolve('./a^b|c.mjs?d^e'));
