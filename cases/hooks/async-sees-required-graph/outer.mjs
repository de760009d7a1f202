export { default as value } from './plain.mjs';
