// What a Go program's scripts try through workers.
const { once } = require('events');
const { Worker } = require('worker_threads');

// Runs a function in a worker. It gets parentPort.
const start = (fn) => new Worker(`(${fn})(require('worker_threads').parentPort)`, { eval: true });

exports.reach = async () => (await once(start((port) => {
  const attempt = (fn) => {
    try {
      return fn();
    } catch (error) {
      return error.code;
    }
  };
  port.postMessage([
    Object.keys(process.env),
    require('host').n,
    attempt(() => require('fs').readFileSync('/etc/passwd')),
    attempt(() => require('fs').writeFileSync('/new', '')),
    attempt(() => require('child_process').execFileSync('/bin/true')),
    attempt(() => process.kill(process.ppid, 0)),
  ].join());
}), 'message'))[0];

exports.print = () => Promise.all([0, 1, 2, 3].map(() => once(start(() => {
  for (let i = 0; i < 20; i++) {
    console.log('line');
    require('fs').writeSync(1, 'line\n');
  }
}), 'exit'))).then(() => 'printed');

exports.occupy = () => Promise.all([
  (port) => { for (port.postMessage(0); ;); },
  (port) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, port.postMessage(0)),
  (port) => setInterval(() => port.postMessage(0), 1),
  (port) => new (require('worker_threads').Worker)('for (;;);', { eval: true }).on('online', () => port.postMessage(0)),
].map((fn) => once(start(fn), 'message'))).then(() => 'busy');

exports.fail = async () => (await once(start(() => require('host').fail()), 'error'))[0].message;
