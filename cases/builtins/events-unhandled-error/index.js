const { EventEmitter, errorMonitor } = require('events');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const emitter = new EventEmitter({ captureRejections: true });
emitter.on(errorMonitor, (error) => console.log('monitor saw', String(error)));
attempt(() => emitter.emit('error', new RangeError('real')));
attempt(() => emitter.emit('error', 'text'));
attempt(() => emitter.on('x', 'not a function'));
emitter.on('job', async () => { throw new Error('rejected'); }).on('error', (error) => console.log(error.message));
emitter.emit('job');
