Promise.resolve().then(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
process._tickCallback();
console.log('after');
