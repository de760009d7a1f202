export * from './dep.mjs';
export { second as renamed } from './dep.mjs';
