import { inherited, throws, counted } from './odd.cjs';

console.log(inherited, throws, counted, counted);
