console.group('outer');
console.info('two\nlines');
console.groupCollapsed();
console.warn('to stderr');
console.debug({ text: 'x'.repeat(70), more: true });
console.groupEnd();
console.groupEnd();
console.groupEnd();
console.error('flush left');
