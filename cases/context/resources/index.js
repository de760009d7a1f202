const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const { EventEmitter, EventEmitterAsyncResource } = require('node:events');
const storage = new AsyncLocalStorage();
const read = () => storage.getStore();
const made = storage.run('then', () => ({
  resource: new AsyncResource('Task'),
  bound: AsyncLocalStorage.bind(read),
  snapshot: AsyncLocalStorage.snapshot(),
  emitters: [new EventEmitterAsyncResource({ name: 'Pool' }), new EventEmitter()],
}));
storage.run('now', () => {
  console.log(made.resource.runInAsyncScope(read), made.bound(), made.snapshot(read), read());
  for (const emitter of made.emitters) emitter.on('event', () => console.log(read())).emit('event');
});
