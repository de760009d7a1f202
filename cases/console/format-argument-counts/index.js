console.log('%s and %s', 'one');
console.log('%s', 'one', 'two', { three: '3' });
console.log('100%% %');
console.log('100%% %x %', 'extra');
console.log(1, '%s', 'text');
console.log();
