if (process.send) {
  process.once('message', (message) => process.send([message, process.env.NODE_CHANNEL_SERIALIZATION_MODE]));
} else {
  const child = require('node:child_process').fork(__filename, { serialization: 'advanced' });
  child.on('message', ([{ big, ...rest }, mode]) => console.log(rest, big.length, mode));
  child.send({ map: new Map([[1n, new Date(0)]]), bytes: Buffer.from('hi'), big: 'x'.repeat(300000) });
}
