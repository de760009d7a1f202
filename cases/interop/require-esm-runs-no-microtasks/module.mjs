queueMicrotask(() => console.log('module microtask'));
process.nextTick(() => console.log('module tick'));
console.log('module');
