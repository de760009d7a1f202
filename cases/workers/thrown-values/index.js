const { Worker, isMainThread, workerData } = require('node:worker_threads');
class Custom extends TypeError {
  get name() { return 'Custom'; }
}
const values = {
  subclass: () => Object.assign(new Custom('own', { cause: new RangeError('why') }), { detail: [1], method() {} }),
  object: () => ({ map: new Map([[1, 2]]) }),
  uncloneable: () => ({ method() {} }),
  symbol: () => Symbol('thrown'),
  nothing: () => undefined,
};
if (!isMainThread) throw values[workerData]();
(async () => {
  for (const name in values) {
    const thrown = await new Promise((done) => new Worker(__filename, { workerData: name }).on('error', done));
    if (thrown instanceof Error) console.log(thrown.constructor.name, `${thrown}`, { ...thrown }, `${thrown.cause}`);
    else console.log(name, thrown);
  }
})();
