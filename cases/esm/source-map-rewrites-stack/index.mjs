import { make } from './dist/make.mjs';

console.log(make().stack.split('\n').slice(0, 3).join('\n'));
