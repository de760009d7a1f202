const first = await import('./throws.mjs').catch((error) => error);
const second = await import('./throws.mjs').catch((error) => error);
const third = await import('./parent.mjs').catch((error) => error);
console.log(first.message, first === second, first === third);
