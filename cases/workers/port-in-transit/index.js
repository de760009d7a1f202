const [carrier, moving, lost] = [new MessageChannel(), new MessageChannel(), new MessageChannel()];
moving.port1.postMessage('sent before the move');
moving.port2.on('close', () => console.log('the old object closes'));
carrier.port2.addEventListener('message', ({ data, ports }) => {
  console.log(ports.length, ports[0] === data.port);
  data.port.once('message', console.log);
  carrier.port2.close();
  carrier.port1.postMessage(null, [lost.port2]);
}, { once: true });
lost.port1.on('message', () => {}).on('close', () => console.log('lost port closed'));
carrier.port1.postMessage({ port: moving.port2 }, [moving.port2]);
