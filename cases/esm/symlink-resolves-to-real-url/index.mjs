import * as linked from './link.mjs';
import * as real from './real/where.mjs';
import queried from './link.mjs?q#h';

console.log(linked === real, linked.default, queried);
