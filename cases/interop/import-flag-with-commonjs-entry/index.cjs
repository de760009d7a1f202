process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
console.log(require.main === module, module.id, module.parent);
