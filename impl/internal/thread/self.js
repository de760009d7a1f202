// What this thread was told by its parent. child.js fills it in; these are the main thread's values.
module.exports = {
  name: '',
  workerData: null,
  resourceLimits: {},
  environmentData: new primordials.SafeMap(),
  parentEnd: null, // the end of the channel that becomes parentPort
};
