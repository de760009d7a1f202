import { state, finish } from './dep.mjs';

console.log(state);
finish();
console.log(state);
