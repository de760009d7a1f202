import type { Absent } from './absent.mts';
import { type Shape } from './shapes.mts';
export type * from './absent.mts';
export type { Absent };

console.log(Object.keys(await import('./shapes.mts')));
