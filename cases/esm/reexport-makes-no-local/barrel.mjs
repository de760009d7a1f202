export { level as default, default as original, raise } from './source.mjs';

console.log(typeof level, typeof original, typeof raise);
