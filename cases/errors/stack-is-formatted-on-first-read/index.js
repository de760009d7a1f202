const error = new Error('first');
error.message = 'second';
console.log(error.stack.split('\n')[0]);
error.message = 'third';
console.log(error.stack.split('\n')[0]);
error.stack = 'assigned';
console.log(error.stack, Object.getOwnPropertyNames(error), Object.keys(error));
