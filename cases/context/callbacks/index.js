const { AsyncLocalStorage } = require('node:async_hooks');
const fs = require('node:fs');
const storage = new AsyncLocalStorage();
const kinds = {
  tick: (done) => process.nextTick(done),
  microtask: (done) => queueMicrotask(done),
  promise: (done) => Promise.resolve().then(done),
  timeout: (done) => setTimeout(done, 1),
  immediate: (done) => setImmediate(done),
  interval(done) {
    let round = 0;
    const timer = setInterval(() => ++round === 2 && done(clearInterval(timer)), 1);
  },
  file: (done) => fs.readFile(__filename, done),
  stream: (done) => fs.createReadStream(__filename).on('end', done).resume(),
};
const seen = {};
for (const [name, start] of Object.entries(kinds)) {
  seen[name] = [];
  storage.run(name, start, () => seen[name].push(storage.getStore()));
  start(() => seen[name].push(storage.getStore()));
}
process.on('exit', () => {
  for (const name in seen) console.log(name, seen[name].sort());
});
