import { findSourceMap, SourceMap } from 'node:module';

const url = import.meta.resolve('./built.mjs');
console.log('before loading', findSourceMap(url));
await import(url);
const map = findSourceMap(url);
console.log(map instanceof SourceMap, map.payload);
console.log(map.findEntry(1, 15), map.findOrigin(2, 16));
