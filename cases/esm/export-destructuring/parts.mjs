export const { a, b: renamed, c: { nested = 'fallback' }, ...rest } = { a: 1, b: 2, c: {}, d: 4 };
export let [first, , third = 3, ...others] = [1, 2, undefined, 4], unset;
