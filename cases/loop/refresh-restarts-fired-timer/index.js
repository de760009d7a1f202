let runs = 0;
const timer = setTimeout(() => {
  console.log('run', ++runs);
  if (runs === 1) setImmediate(() => console.log(timer.refresh() === timer));
}, 1);
const cleared = setTimeout(() => console.log('never'), 1);
cleared.close().refresh();
