const timers = () => process.getActiveResourcesInfo().filter((name) => /Timeout|Immediate/.test(name));
const timer = setTimeout(() => {}, 60000);
setImmediate(() => {});
console.log(timers());
timer.unref();
console.log(timers());
