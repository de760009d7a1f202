import { text } from 'memory://app/a.js';

console.log(text);
