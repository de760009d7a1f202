const EventEmitter = require('events');

const error = new Error('nobody listens');
setImmediate(() => new EventEmitter().emit('error', error));
