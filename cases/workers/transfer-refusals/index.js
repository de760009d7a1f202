const { markAsUntransferable } = require('node:worker_threads');
const { port1 } = new MessageChannel();
const [open, closed] = [new MessageChannel().port1, new MessageChannel().port1];
const [safe, marked] = [new ArrayBuffer(4), new ArrayBuffer(4)];
closed.close();
markAsUntransferable(marked);
for (const args of [
  [open], [1, [safe, {}]], [1, [safe, safe]], [1, [open, open]], [1, [safe, port1]], [1, [safe, closed]], [1, [marked]],
  [1, [new SharedArrayBuffer(1)]], [1, 2], [1, { transfer: 2 }], [() => {}, [safe, open]], [],
]) {
  try {
    console.log(port1.postMessage(...args) ?? 'sent');
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
console.log(safe.byteLength, marked.byteLength);
