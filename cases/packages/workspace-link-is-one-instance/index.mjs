import * as linked from 'alias';
import * as direct from './packages/core/index.js';

console.log(linked === direct, linked.url);
