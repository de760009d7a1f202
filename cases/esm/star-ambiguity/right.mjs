export const clash = 1;
export { same } from './left.mjs';
