import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
const error = await import('error').catch((thrown) => thrown);
console.log(error instanceof RangeError, error.message, error.code, error.details);
console.log(await import('primitive').catch((thrown) => thrown));
