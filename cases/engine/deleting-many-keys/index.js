const filled = (count, key) => Object.fromEntries(Array.from({ length: count }, (_, i) => [key(i), i]));
for (const key of [(i) => `k${i}`, (i) => 999 - i, (i) => (i % 2 ? `é${i}` : i)]) {
  const table = filled(200, key);
  Object.defineProperty(table, key(7), { configurable: false });
  const results = new Set();
  for (let i = 0; i < 195; i++) {
    results.add(i % 2 ? delete table[key(i * 7 % 200)] : Reflect.deleteProperty(table, key(i * 7 % 200)));
    if (i % 50 === 0) table[Object.keys(table).length + 2000] = i;
  }
  console.log(Object.keys(table).join(), results);
}

const large = filled(3e4, (i) => `k${i}`);
let seen = 0;
for (const key in large) {
  delete large[key];
  delete large[`k${3e4 - ++seen}`];
}
console.log(seen, large);
