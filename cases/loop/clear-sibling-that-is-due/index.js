setTimeout(() => {
  queueMicrotask(() => clearTimeout(timer));
  setImmediate(() => queueMicrotask(() => clearImmediate(immediate)));
  const immediate = setImmediate(() => console.log('never'));
  setImmediate(() => console.log('last immediate'));
}, 1);
const timer = setTimeout(() => console.log('never'), 1);
