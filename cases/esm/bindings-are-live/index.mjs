import { count, count as alias, bump } from './counter.mjs';
import * as counter from './counter.mjs';

const { count: copy } = counter;
bump();
console.log(count, alias, counter.count, copy, { count });
