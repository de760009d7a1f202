const EventEmitter = require('events');

const emitter = new EventEmitter();
const second = () => console.log('second');
emitter.on('tick', function first(n) {
  console.log('first', n, this === emitter);
  emitter.off('tick', second).on('tick', () => console.log('late'));
});
emitter.on('tick', second).prependOnceListener('tick', function early() { console.log('early'); });
console.log(emitter.listeners('tick'), emitter.rawListeners('tick'));
console.log(emitter.emit('tick', 1), emitter.emit('tick', 2), emitter.emit('other'));
console.log(emitter.listenerCount('tick'), emitter.eventNames(), emitter.removeAllListeners());
