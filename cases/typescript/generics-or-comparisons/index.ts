const identity = <T,>(value: T): T => value;
const [a, b, c] = [1, 2, 3];
const numeric = identity<number>;
console.log(a < b, b > c, a < b || c > (a), identity<Array<Array<number>>>([[8 >> 1]]));
console.log(numeric(1), new Map<string, () => void>(), String.raw<string>`tag`, identity?.<1>(1));
console.log(a ? (value: number): number => value : null, a ? (b) : c);
