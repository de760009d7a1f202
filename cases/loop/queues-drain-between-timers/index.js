for (const name of ['a', 'b']) {
  setTimeout(() => {
    console.log('timer', name);
    queueMicrotask(() => console.log('microtask', name));
    process.nextTick(() => console.log('tick', name));
  }, 1);
}
