const { Worker, getEnvironmentData, setEnvironmentData, workerData, parentPort } = require('node:worker_threads');
const depth = workerData ?? 0;
if (depth === 0) {
  setEnvironmentData('kept', { n: 1 });
  setEnvironmentData('dropped', 1);
  setEnvironmentData('dropped');
}
const seen = [depth, getEnvironmentData('kept').n++, getEnvironmentData('dropped')];
const tell = (all) => (parentPort ? parentPort.postMessage(all) : console.log(all, getEnvironmentData('kept')));
if (depth < 2) new Worker(__filename, { workerData: depth + 1 }).on('message', (inner) => tell([seen, ...inner]));
else tell([seen]);
