// Each export starts workers on this file, which then run the function of the same name in `inside`.
const { once } = require('events');
const fs = require('fs');
const { SHARE_ENV, Worker, parentPort, workerData } = require('worker_threads');

const start = (name, data, options) => new Worker(__filename, { workerData: { name, data }, ...options });
const four = (make) => Promise.all([0, 1, 2, 3].map(make));
const reply = async (worker) => (await once(worker, 'message'))[0];

const inside = {
  count(cells) {
    for (let i = 0; i < 200; i++) {
      Atomics.add(cells, 0, 1);
      while (Atomics.compareExchange(cells, 2, 0, 1) !== 0) Atomics.wait(cells, 2, 1);
      cells[1]++;
      Atomics.store(cells, 2, 0);
      Atomics.notify(cells, 2, 1);
    }
  },
  ring() {
    parentPort.on('message', ({ port, bytes }) => {
      port.postMessage(++bytes[0]);
      parentPort.postMessage({ port, bytes }, [port, bytes.buffer]);
    });
  },
  broadcast() {
    const channel = new BroadcastChannel('all');
    let heard = 0;
    channel.onmessage = () => ++heard === 30 && channel.close(parentPort.postMessage(heard));
    parentPort.once('message', () => { for (let i = 0; i < 10; i++) channel.postMessage({ text: `é${i}` }); });
    parentPort.postMessage('ready');
  },
  share(i) {
    for (let round = 0; round < 20; round++) {
      process.env[`w${i}`] = process.cwd();
      fs.closeSync(fs.openSync(__filename));
    }
    fs.openSync(__filename);
  },
  async hooks(i) {
    const answer = `({ url: 'data:text/javascript,export default ${i}', shortCircuit: true })`;
    require('module').register(`data:text/javascript,export const resolve = () => ${answer}`);
    parentPort.postMessage((await import('anything')).default);
  },
  terminate() {
    start('ring');
    for (;;) console.log(parentPort.postMessage(new Map()));
  },
  churn(i) {
    parentPort.on('message', () => process.exit());
    new BroadcastChannel('left open').unref();
    parentPort.postMessage(new MessageChannel().port1.constructor.name);
    if (i % 4 === 0) parentPort.close();
    if (i % 4 === 1) throw new Error('expected');
  },
  echo() { parentPort.on('message', (value) => parentPort.postMessage(value)); },
};
if (workerData) inside[workerData.name](workerData.data);

exports.count = async () => {
  const cells = new Int32Array(new SharedArrayBuffer(12));
  await four(() => once(start('count', cells), 'exit'));
  return cells.slice(0, 2).join();
};

exports.ring = async () => {
  const workers = await four(() => start('ring'));
  const { port1, port2 } = new MessageChannel();
  const last = new Promise((resolve) => port1.on('message', (n) => n === 40 && resolve(n)));
  let token = { port: port2, bytes: new Uint8Array(1) };
  for (let i = 0; i < 40; i++) {
    workers[i % 4].postMessage(token, [token.port, token.bytes.buffer]);
    token = await reply(workers[i % 4]);
  }
  return `${token.bytes[0]},${await last}`;
};

exports.broadcast = async () => {
  const workers = await four(() => start('broadcast'));
  await four((i) => reply(workers[i]));
  return (await four((i) => workers[i].postMessage('go') ?? reply(workers[i]))).join();
};

exports.share = async () => {
  const moving = setInterval(() => process.chdir('/'), 1);
  await four((i) => once(start('share', i, { env: SHARE_ENV }), 'exit'));
  clearInterval(moving);
  return Object.keys(process.env).sort().join();
};

exports.hooks = async () => (await four((i) => reply(start('hooks', i)))).join();

exports.terminate = async () => {
  let statuses = 0;
  for (const moment of [null, 'online', 'message']) {
    await four(async () => {
      const worker = start('terminate');
      if (moment) await once(worker, moment);
      const status = await worker.terminate();
      statuses += status;
    });
  }
  return `${statuses}`;
};

// The workers end in turn by running out of work, throwing, exiting and being terminated.
exports.churn = async (count) => {
  let ended = 0;
  for (let i = 0; i < count; i++) {
    const worker = start('churn', i).on('error', () => {});
    worker.on('message', () => (i % 4 === 2 && worker.postMessage('exit')) || (i % 4 === 3 && worker.terminate()));
    await new Promise((resolve) => worker.on('exit', resolve));
    ended++;
  }
  return `${ended}`;
};

exports.echo = (count) => new Promise((resolve) => {
  const worker = start('echo');
  worker.on('message', ({ n }) => (n < count ? worker.postMessage({ n: n + 1 }) : resolve(''))).postMessage({ n: 0 });
});

exports.channels = async (count) => {
  for (let i = 0; i < count; i++) {
    const { port1, port2 } = new MessageChannel();
    structuredClone(port2, { transfer: [port2] }).postMessage(i);
    await reply(port1);
    port1.close();
  }
  return '';
};
