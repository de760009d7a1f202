if (false) await null;
console.log('waits');
