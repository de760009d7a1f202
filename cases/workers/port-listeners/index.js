const { port1, port2 } = new MessageChannel();
console.log(port2.hasRef(), port2.onmessage, port2 instanceof EventTarget);
port1.postMessage('first');
port1.postMessage('second');
port2.once('message', (value) => {
  console.log(value, port2.hasRef(), port2.listenerCount('message'));
  setImmediate(() => {
    port2.onmessage = (event) => console.log(event.constructor.name, event.data, event.ports, event.target === port2);
    port2.on('message', () => port2.close());
    console.log(port2.hasRef(), port2.listenerCount('message'));
  });
});
port1.addEventListener('custom', (event) => console.log(event.detail));
console.log(port1.emit('custom', 'detail'), port1.emit('unheard'));
