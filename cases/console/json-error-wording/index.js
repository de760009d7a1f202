function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

for (const text of ['', '{a: 1}', '[1,]', '{"a" 1}', '[1\n2]', '"open', '1 2', '"\\x"', undefined, {}]) {
  attempt(() => JSON.parse(text));
}
const cycle = { child: {} };
cycle.child.parent = cycle;
attempt(() => JSON.stringify(cycle));
attempt(() => JSON.stringify(1n));
