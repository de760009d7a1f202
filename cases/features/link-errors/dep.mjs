console.log('dep.mjs must not run');
export const present = 1;
