const nested = (wrap) => Array(1e5).fill().reduce(wrap, []);
for (const work of [
  () => { const error = new Error(); error.name = error; return `${error}`; },
  () => { const like = { toString: RegExp.prototype.toString }; like.source = like; return `${like}`; },
  () => { function* g() { yield* g(); } g().next(); },
  () => { function* g() { yield* g(); } for (const item of g()) return item; },
  () => { const base = {}; Object.setPrototypeOf(base, new Proxy(base, {})); return base.absent; },
  () => JSON.stringify(nested((inner) => ({ inner }))),
  () => JSON.stringify({ toJSON() { return { again: this }; } }),
  () => nested((inner) => [inner]).flat(Infinity),
]) {
  try { console.log('returned', typeof work()); } catch (error) { console.log(error.name, error.message); }
}
