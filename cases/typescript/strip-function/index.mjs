import { stripTypeScriptTypes } from 'node:module';

console.log(JSON.stringify(stripTypeScriptTypes('let a: "é中" = f<T>(b!);\r\ntype A = 1;')));
console.log(JSON.stringify(stripTypeScriptTypes('let a: 1;', { sourceUrl: 'a.ts' })));
