if (typeof module === 'object') throw new Error('run as CommonJS');
console.log('an ES module');
