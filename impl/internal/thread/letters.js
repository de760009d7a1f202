// postMessageToThread. Each thread has a mailbox under its id, and a letter holds a port for the receipt.

const messaging = internalBinding('messaging');
const { id } = internalBinding('thread');
const { coded, outOfRange } = require('internal/errors');
const { validateNumber } = require('internal/validators');
const { serialize, transferListOf } = require('internal/thread/clone');
const { MessageChannel } = require('internal/thread/messaging');

async function postMessageToThread(destination, value, transferList, timeout) {
  if (typeof transferList === 'number' && timeout === undefined) [transferList, timeout] = [[], transferList];
  if (timeout !== undefined) validateNumber(timeout, 'timeout');
  if (timeout < 0) throw outOfRange('timeout', '>= 0', timeout);
  if (destination === id) throw coded('ERR_WORKER_MESSAGING_SAME_THREAD');
  const { port1, port2: receipt } = new MessageChannel();
  const { clearTimeout, setTimeout } = require('timers');
  let timer;
  try {
    const letter = serialize({ source: id, value, receipt }, [...transferListOf(transferList), receipt]);
    messaging.sendTo(`thread:${destination}`, letter);
    const outcome = await new Promise((resolve) => {
      port1.once('message', resolve).once('close', () => resolve('FAILED'));
      if (timeout < 2 ** 31) timer = setTimeout(resolve, timeout, 'TIMEOUT');
    });
    if (outcome) throw coded(`ERR_WORKER_MESSAGING_${outcome}`);
  } finally {
    clearTimeout(timer);
    port1.close();
  }
}

function open({ source, value, receipt }) {
  let outcome = 'ERRORED';
  try {
    outcome = process.emit('workerMessage', value, source) ? '' : 'FAILED';
  } catch {
    // The sender is told.
  }
  receipt.postMessage(outcome);
  receipt.close();
}

module.exports = { open, postMessageToThread };
