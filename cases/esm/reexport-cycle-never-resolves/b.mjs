export { ghost } from './a.mjs';
