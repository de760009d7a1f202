import { EventEmitter, on, once } from 'node:events';

const emitter = new EventEmitter();
setImmediate(() => emitter.emit('ready', 1, 2));
console.log(await once(emitter, 'ready'));

const controller = new AbortController();
setImmediate(() => controller.abort('enough'));
await once(emitter, 'never', { signal: controller.signal }).catch((e) => console.log(e.name, e.code, e.cause));

const items = on(emitter, 'item');
emitter.emit('item', 'a');
emitter.emit('error', new Error('broken'));
try {
  for await (const item of items) console.log(item);
} catch (error) {
  console.log(error.message, emitter.eventNames());
}
