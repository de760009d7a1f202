const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => {
  console.log(text);
  port2.close();
});
port1.postMessage(structuredClone('carried'));
