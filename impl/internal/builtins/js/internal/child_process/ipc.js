// The message channel between a parent and a forked child: one JSON text a line, which real Node also speaks.
const EventEmitter = require('events');
const { coded, invalidArgType, unsupported } = require('internal/errors');

function serialize(message) {
  if (message === undefined) throw coded('ERR_MISSING_ARGS', '"message" argument');
  if (['function', 'symbol', 'bigint'].includes(typeof message)) {
    throw invalidArgType('message', ['string', 'object', 'number', 'boolean'], message);
  }
  return `${JSON.stringify(message)}\n`;
}

// Emits the socket's messages on target. Those that come before any listener wait for one.
function deliverMessages(target, socket) {
  const waiting = [];
  let partial = '';
  const deliver = () => {
    if (waiting.length === 0 || target.listenerCount('message') === 0) return;
    target.emit('message', waiting.shift(), undefined);
  };
  socket.setEncoding('utf8').on('data', (text) => {
    const lines = (partial + text).split('\n');
    partial = lines.pop();
    for (const line of lines) {
      waiting.push(JSON.parse(line));
      process.nextTick(deliver);
    }
  });
  target.on('newListener', (event) => event === 'message' && waiting.forEach(() => process.nextTick(deliver)));
}

// Gives target, a ChildProcess or process itself, its send, disconnect, connected and channel.
function attachChannel(target, socket) {
  target.connected = true;
  target.channel = Object.assign(new EventEmitter(), { ref: () => socket.ref(), unref: () => socket.unref() });
  target.send = function send(message, ...rest) {
    const callback = rest.find((arg) => typeof arg === 'function');
    if (rest[0] && rest[0] !== callback) throw unsupported('sending a handle to another process');
    const line = serialize(message);
    const report = (error) => (callback ? callback(error ?? null) : error && target.emit('error', error));
    if (target.connected) return socket.write(line, report);
    process.nextTick(report, coded('ERR_IPC_CHANNEL_CLOSED'));
    return false;
  };
  target.disconnect = function disconnect() {
    if (!target.connected) {
      target.emit('error', coded('ERR_IPC_DISCONNECTED'));
      return;
    }
    target.connected = false;
    socket.end(() => socket.destroy());
  };
  deliverMessages(target, socket);
  socket.on('error', () => {}); // a failed write is reported by its send
  socket.on('close', () => {
    Object.assign(target, { connected: false, channel: null });
    target.emit('disconnect');
  });
}

// Connects a forked child to its parent. The channel keeps the child alive only while it listens.
function connectToParent(fd = Number(process.env.NODE_CHANNEL_FD)) {
  delete process.env.NODE_CHANNEL_FD;
  const { Socket } = require('internal/stream/channel');
  const files = internalBinding('fs');
  const socket = new Socket(internalBinding('spawn').adopt(files.share(fd))).unref();
  files.close(fd);
  attachChannel(process, socket);
  const events = ['message', 'disconnect'];
  process.on('newListener', (event) => events.includes(event) && socket.ref());
  process.on('removeListener', (event) => {
    if (events.includes(event) && events.every((name) => process.listenerCount(name) === 0)) socket.unref();
  });
}

module.exports = { attachChannel, connectToParent };
