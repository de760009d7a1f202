setTimeout(() => console.log('overflowed'), 2 ** 31);
setTimeout(() => console.log('one millisecond'), 1);
