import counter, { count, bump } from './counter.cjs';

bump();
console.log(count, counter.count);
