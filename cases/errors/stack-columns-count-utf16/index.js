const frames = (error, count) => error.stack.split('\n').slice(0, count + 1).join('\n');

const make = { error: (text) => new Error(text) };
const wide = 'é😀'; console.log(frames(make.error(wide), 2));
console.log(frames(make
  .error('chained'), 2));
