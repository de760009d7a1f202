import { first, renamed } from './barrel.mjs';

console.log(first + ' ' + renamed);
