const rejected = Promise.reject('reason');
const derived = rejected.catch(() => ({ saved: true }));
console.log(rejected, derived);
setImmediate(() => console.log(derived));
