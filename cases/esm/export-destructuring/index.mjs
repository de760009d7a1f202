import * as parts from './parts.mjs';

console.log(parts);
