import { hoisted } from './index.mjs';

console.log(hoisted());
