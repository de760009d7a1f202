const { once } = require('node:events');
const { Worker } = require('node:worker_threads');

const source = `const { parentPort, resourceLimits } = require('node:worker_threads');
const descend = (levels) => (levels === 0 ? 0 : 1 + descend(levels - 1));
const reaches = (levels) => {
  try {
    return descend(levels);
  } catch (error) {
    return error.name;
  }
};
parentPort.postMessage([resourceLimits.stackSizeMb, [1000, 7000, 25000, 80000].map(reaches)]);`;

(async () => {
  for (const resourceLimits of [undefined, { stackSizeMb: 0.5 }, { stackSizeMb: 12, maxOldGenerationSizeMb: 8192 }]) {
    const worker = new Worker(source, { eval: true, resourceLimits });
    console.log(Object.keys(worker.resourceLimits), ...await once(worker, 'message'));
  }
})();
