const threads = require('node:worker_threads');
for (const name of ['isInternalThread', 'threadName', 'markAsUncloneable', 'isMarkedAsUntransferable', 'postMessageToThread']) {
  console.log(name, typeof threads[name]);
}
console.log(typeof threads.Worker.prototype[Symbol.asyncDispose]);
