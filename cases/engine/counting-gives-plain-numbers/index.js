const names = new Map([[-1, 'minus one'], [0, 'zero'], [1, 'one'], [2, 'two'], [2 ** 53, 'large'], [NaN, 'nothing']]);
for (const start of [-0, 1e-20, '1', '', null, true, undefined, 2 ** 53, new Date(1), 1n]) {
  let up = start;
  const box = { down: start };
  up++;
  box.down--;
  console.log(start, up, names.get(up), box.down, names.get(box.down));
}
for (const [a, b] of [[0.5, 0.5], [2 ** 53 - 1, 2], [Infinity, -Infinity], [0, -1], [-0, -0], [4, 0.5], ['1', 2]]) {
  console.log(a + b, names.get(a + b), a * b, names.get(a * b));
}
