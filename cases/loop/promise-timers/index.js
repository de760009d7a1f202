const timers = require('timers/promises');

(async () => {
  console.log(require('util').promisify(setTimeout) === timers.setTimeout);
  console.log(await timers.setTimeout(1, 'timeout'), await timers.setImmediate('immediate'));
  let count = 0;
  for await (const value of timers.setInterval(1, 'interval')) {
    console.log(value);
    if (++count === 2) break;
  }
  console.log(await timers.scheduler.yield(), await timers.scheduler.wait(1));
})();
