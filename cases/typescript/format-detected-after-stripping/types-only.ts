import type { Stats } from 'node:fs';
export type Id = string;
console.log('types only', typeof require);
