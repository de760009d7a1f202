import anonymous, { declared, variable } from './index.mjs';

console.log(variable, declared(), anonymous(), anonymous.name);
