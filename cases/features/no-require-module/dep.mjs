export const text = 'from dep.mjs';
