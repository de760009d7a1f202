import { describe } from './b.mjs';

export const name = 'a';
export const text = describe();
