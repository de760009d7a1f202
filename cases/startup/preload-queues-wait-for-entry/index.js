console.log('entry');
process.nextTick(() => console.log('entry tick'));
