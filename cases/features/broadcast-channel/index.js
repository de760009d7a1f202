const { BroadcastChannel } = require('worker_threads');
const sender = new BroadcastChannel('news');
const listener = new BroadcastChannel('news');
listener.onmessage = (event) => {
  console.log(event.data);
  listener.close();
};
sender.postMessage('heard');
sender.close();
