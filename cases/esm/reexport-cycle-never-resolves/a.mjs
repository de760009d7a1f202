export { ghost } from './b.mjs';
