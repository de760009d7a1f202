const { port1, port2 } = new MessageChannel();
port2.on('message', (n) => {
  console.log('message', n);
  Promise.resolve().then(() => console.log('  microtask'));
  process.nextTick(() => console.log('  tick'));
});
port2.on('close', () => console.log('receiver closed'));
setImmediate(() => console.log('immediate'));
port1.postMessage(1);
port1.postMessage(2);
port1.close(() => console.log('sender closed'));
port1.postMessage('dropped');
