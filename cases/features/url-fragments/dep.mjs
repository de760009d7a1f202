console.log('dep.mjs runs');
export {};
