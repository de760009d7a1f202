process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
const schedulers = { tick: process.nextTick, microtask: queueMicrotask, immediate: setImmediate, timer: setTimeout };
function next([name, ...rest]) {
  if (!name) return;
  schedulers[name](() => {
    throw new Error(name);
  });
  schedulers[name](() => {
    console.log('sibling', name);
    next(rest);
  });
}
next(Object.keys(schedulers));
