const { setTimeout: sleep } = require('timers/promises');

const controller = new AbortController();
sleep(60000, null, { signal: controller.signal }).catch((error) => {
  console.log(error.name, error.code, error.message, error.cause);
});
setImmediate(() => controller.abort('enough'));
