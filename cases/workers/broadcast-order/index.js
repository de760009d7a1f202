const channels = ['a', 'b', 'c'].map((label) => Object.assign(new BroadcastChannel('same'), { label }));
for (const channel of channels.toReversed()) channel.onmessage = (event) => console.log(channel.label, event.data);
const [a, b, c] = channels;
a.postMessage(1);
c.postMessage(2);
b.close();
try {
  b.postMessage(3);
} catch (error) {
  console.log(error.name, error.message);
}
console.log(a, b);
setImmediate(() => channels.forEach((channel) => channel.close()));
