const timer = setTimeout(() => console.log('fired'), 1);
process.unref?.(timer);
console.log(timer.hasRef());
