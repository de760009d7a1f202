import { absent } from './dep.mjs';

console.log(absent);
