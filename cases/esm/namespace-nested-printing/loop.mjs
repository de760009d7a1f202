export * as self from './loop.mjs';
export const list = [1, 2];
