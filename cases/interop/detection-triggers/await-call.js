function await() {}
console.log('await-call', this, await (1));
