const { EventEmitter } = require('events');

const emitter = new EventEmitter();
for (const meta of ['removeListener', 'newListener']) {
  emitter.on(meta, (name, listener) => console.log(meta, name, listener.name, emitter.listenerCount(name)));
}
emitter.once('a', function single() {}).on('b', function one() {}).on('b', function two() {});
emitter.emit('a');
emitter.removeAllListeners();
console.log(emitter.eventNames());
