import { ready } from './setup.mjs';

console.log(ready);
