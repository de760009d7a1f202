const attempts = {
  url: () => new URL('relative'),
  import: () => import('http://['),
  linkedBinding: () => process._linkedBinding('absent'),
  dlopen: () => process.dlopen(module, '/absent.node'),
  port: () => new MessagePort(),
  postMessage: () => new MessageChannel().port1.postMessage(),
  receive: () => require('worker_threads').receiveMessageOnPort({}),
  write: () => Buffer.alloc(1).write(1),
  environment: () => Object.defineProperty(process.env, 'A', { value: '' }),
  accessor: () => Object.defineProperty(process.env, 'A', { get() {} }),
  argument: () => require(1),
};

(async () => {
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
    } catch (error) {
      console.log(name, error.code, `${error}`.split(':')[0]);
    }
  }
})();
