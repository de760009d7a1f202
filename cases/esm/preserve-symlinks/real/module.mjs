export { default } from './where.mjs';
