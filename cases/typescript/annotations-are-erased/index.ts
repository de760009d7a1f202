type Pair<T> = readonly [first: T, second?: T];
interface Named {
  name: string;
}
let later!: number;
const pair: Pair<number> = [1, 2] as const;
const named = { name: 'n' } satisfies Named as unknown as Named;
function isText(this: void, value?: unknown, ...rest: never[]): value is string {
  return typeof value === 'string';
}
try {
  console.log(pair[1]! + 1, named!.name, isText('a'), isText.length, later);
} catch (error: unknown) {}
