type Getters<T> = { readonly [K in keyof T as `get${Capitalize<K & string>}`]-?: () => T[K] };
type First<T> = T extends [infer Head extends string, ...unknown[]] ? Head : never;
let make: abstract new <const T>(...args: T[]) => typeof import('./absent.ts');
function check(value: unknown): asserts value is { a: 1 } | null {}

let type = 1, declare = 2, namespace = 3, as = 4, satisfies = 5;
type
declare = as as number;
console.log(type, declare, namespace, satisfies, make, check.length);
