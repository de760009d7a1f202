const o = { a: {} },
  u = undefined;
for (const f of [
  () => o.a.b(),
  () => {
    const { x } = u;
  },
  () => {
    const [x] = o;
  },
  () => new o.a(),
  () => 'a' in 'b',
  () => 1n + 1,
  () => o instanceof o,
  () => {
    u.x = 1;
  },
  () => new Array(-1),
  () => [].reduce((f) => f),
  () => Object.create(null) + '',
  () => class A {}(),
])
  try {
    f();
  } catch (e) {
    console.log(e.name, e.message);
  }
