export * from './source.mjs';
export const shared = 'barrel';
