import './early.mjs';

export let count = 1;
export class Shape {}
export default 42;
