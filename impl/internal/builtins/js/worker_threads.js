// node:worker_threads. Many packages load it only to ask isMainThread, so the classes wait until they are used.

const { role } = internalBinding('process');
const { has } = internalBinding('release');
const { defineLazy } = require('internal/bootstrap/lazy');
const self = require('internal/thread/self');

function provide(id, ...names) {
  for (const name of names) defineLazy(exports, name, () => require(`internal/thread/${id}`)[name]);
}

if (has('ThreadNames')) {
  Object.assign(exports, { isInternalThread: role === 'hooks', threadName: self.name });
  provide('clone', 'markAsUncloneable', 'isMarkedAsUntransferable');
}
provide('clone', 'markAsUntransferable');
provide('letters', 'postMessageToThread');
provide('messaging', 'MessagePort', 'MessageChannel', 'BroadcastChannel', 'moveMessagePortToContext',
  'receiveMessageOnPort');
provide('worker', 'Worker');
Object.assign(exports, {
  isMainThread: role === '',
  threadId: internalBinding('thread').id,
  parentPort: self.parentEnd && require('internal/thread/messaging').unpack(self.parentEnd),
  workerData: self.workerData,
  resourceLimits: self.resourceLimits,
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
  getEnvironmentData: (key) => self.environmentData.get(key),
  setEnvironmentData(key, value) {
    if (value === undefined) self.environmentData.delete(key);
    else self.environmentData.set(key, value);
  },
});
