const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const channel = new BroadcastChannel('team');
channel.onmessage = ({ data }) => {
  parentPort.postMessage(++data.count);
  channel.close();
};
if (isMainThread) {
  let ready = 0;
  for (let i = 0; i < 2; i++) {
    new Worker(__filename).on('message', (message) => {
      if (message !== 'ready') console.log(message);
      else if (++ready === 2) channel.close(channel.postMessage({ count: 0 }));
    });
  }
} else {
  parentPort.postMessage('ready');
}
