const vm = require('vm');

Error.stackTraceLimit = 1;
for (const displayErrors of [true, false]) {
  try {
    vm.runInThisContext('throw new Error("thrown");', { filename: 'job.js', displayErrors });
  } catch (error) {
    console.log(error.stack);
  }
}
