const buffer = new ArrayBuffer(8);
const cycle = { name: 'cycle' };
cycle.self = cycle;
const copy = structuredClone({
  numbers: [-0, NaN, 2 ** 31, -(2 ** 31), 1.5, -(2n ** 70n), 0n],
  texts: ['', 'plain', 'é', '☃', '\ud800'],
  boxes: [Object(1), Object('a'), Object(false), Object(1n)],
  holes: Object.assign([1, , 3], { extra: true }),
  map: new Map([[cycle, new Set([cycle])]]),
  views: [new Uint16Array(buffer, 2, 1), new DataView(buffer, 4)],
  others: [new Date(0), /a+/gi, new (class Point { x = 1; get y() { return 2; } })(), { get read() { return 'once'; } }],
  keys: JSON.parse('{"2":0,"__proto__":1,"\\ud800":2,"é":3}'),
  [Symbol('left out')]: 1,
});
console.log(copy.numbers, copy.texts.map(escape), copy.boxes, copy.holes, copy.others, Object.keys(copy.keys).map(escape));
const [[key, [member]]] = copy.map;
console.log(key === member, key.self === key, key === cycle, Reflect.ownKeys(copy).length);
console.log(copy.views[0].buffer === copy.views[1].buffer, copy.views[0].byteOffset, copy.views[1].byteLength);
