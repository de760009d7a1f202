const frames = (error, count) => error.stack.split('\n').slice(0, count + 1).join('\n');

function check(below) {
  const target = { name: 'Check', message: 'failed' };
  Error.captureStackTrace(target, below);
  return target;
}

console.log(frames(check(), 2));
console.log(frames(check(check), 1));
console.log(check(frames).stack, Object.keys(check()));
