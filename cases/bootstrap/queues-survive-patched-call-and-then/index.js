const print = console.log;
print('start');
function broken() {
  throw new Error('a patched method was used');
}
const { call, apply } = Function.prototype;
Promise.prototype.then = Function.prototype.call = Function.prototype.apply = broken;
const seen = [];
queueMicrotask(() => seen.push('microtask'));
process.nextTick((name) => seen.push(name), 'tick');
setImmediate(() => {
  seen.push('immediate');
  setTimeout(() => {
    Object.assign(Function.prototype, { call, apply });
    print(seen);
  }, 1);
});
