import { unit, make } from './make.mjs';

const [, , error] = [unit, import.meta.url, make(unit)];
console.log(error.stack.split('\n').slice(0, 3).join('\n'));
