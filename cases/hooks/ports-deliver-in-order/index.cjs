const { receiveMessageOnPort } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
for (const message of ['taken', 'first', 'second']) port1.postMessage(message);
console.log(receiveMessageOnPort(port2), port2.hasRef());
port2.on('message', (message) => {
  console.log(message);
  queueMicrotask(() => console.log('microtask'));
});
port2.on('close', () => console.log('closed'));
console.log(port2.hasRef());
port1.close();
