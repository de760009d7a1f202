queueMicrotask(() => console.log('preload microtask'));
process.nextTick(() => console.log('preload tick'));
