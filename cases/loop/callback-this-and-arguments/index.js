'use strict';

function report(...args) {
  console.log(this?.constructor.name, args);
}
process.nextTick(report, 1, 2, 3, 4, 5);
setImmediate(() => setTimeout(report, 1, 'timer'));
setImmediate(report, 'immediate', undefined);
