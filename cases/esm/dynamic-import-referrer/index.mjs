import { load, built } from './lib/loader.mjs';

console.log((await load('./where.mjs')).default, (await built('./where.mjs')).default);
