import { name } from './index.mjs';

console.log('plugin of', name);
