// Message ports, and which realm this is. The only other realm is the one that runs module.register's hooks.

const { isHooksRealm } = internalBinding('esm');
const { MessageChannel, MessagePort, receiveMessageOnPort } = require('internal/thread/messaging');
const { refusal } = require('internal/unsupported');

module.exports = {
  isMainThread: !isHooksRealm,
  isInternalThread: isHooksRealm,
  threadId: isHooksRealm ? 1 : 0,
  parentPort: null,
  workerData: null,
  resourceLimits: {},
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
  MessageChannel,
  MessagePort,
  receiveMessageOnPort,
};

for (const name of ['BroadcastChannel', 'Worker', 'getEnvironmentData', 'markAsUntransferable',
  'moveMessagePortToContext', 'setEnvironmentData']) {
  module.exports[name] = refusal(`worker_threads.${name}`);
}
