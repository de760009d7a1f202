const frames = (error, count) => error.stack.split('\n').slice(0, count + 1).join('\n');

setTimeout(() => {
  console.log(frames(new Error('timeout'), 1));
  setImmediate(() => console.log(frames(new Error('immediate'), 1)));
});
