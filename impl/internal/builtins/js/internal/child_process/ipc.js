// The message channel between a parent and a forked child: in the two formats that real Node also speaks.
const EventEmitter = require('events');
const { coded, invalidArgType, unsupported } = require('internal/errors');

// Each format has encode(message), and listen(socket, onMessage).
const JSON_LINES = {
  encode: (message) => `${JSON.stringify(message)}\n`,
  listen(socket, onMessage) {
    let partial = '';
    socket.setEncoding('utf8').on('data', (text) => {
      const lines = text.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop();
      for (const line of lines) onMessage(JSON.parse(line));
    });
  },
};

function checkMessage(message) {
  if (message === undefined) throw coded('ERR_MISSING_ARGS', '"message" argument');
  if (['function', 'symbol', 'bigint'].includes(typeof message)) {
    throw invalidArgType('message', ['string', 'object', 'number', 'boolean'], message);
  }
}

// Emits the socket's messages on target. Those that come before any listener wait for one.
function deliverMessages(target, socket, format) {
  const waiting = [];
  const deliver = () => {
    if (waiting.length === 0 || target.listenerCount('message') === 0) return;
    target.emit('message', waiting.shift(), undefined);
  };
  format.listen(socket, (message) => {
    waiting.push(message);
    process.nextTick(deliver);
  });
  target.on('newListener', (event) => event === 'message' && waiting.forEach(() => process.nextTick(deliver)));
}

// Gives target, a ChildProcess or process itself, its send, disconnect, connected and channel.
function attachChannel(target, socket, serialization) {
  const format = serialization === 'advanced' ? require('internal/child_process/frames') : JSON_LINES;
  target.connected = true;
  target.channel = Object.assign(new EventEmitter(), { ref: () => socket.ref(), unref: () => socket.unref() });
  target.send = function send(message, ...rest) {
    const callback = rest.find((arg) => typeof arg === 'function');
    if (rest[0] && rest[0] !== callback) throw unsupported('sending a handle to another process');
    checkMessage(message);
    const report = (error) => (callback ? callback(error ?? null) : error && target.emit('error', error));
    if (target.connected) return socket.write(format.encode(message), report);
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
  deliverMessages(target, socket, format);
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
  attachChannel(process, socket, process.env.NODE_CHANNEL_SERIALIZATION_MODE);
  delete process.env.NODE_CHANNEL_SERIALIZATION_MODE;
  const events = ['message', 'disconnect'];
  process.on('newListener', (event) => events.includes(event) && socket.ref());
  process.on('removeListener', (event) => {
    if (events.includes(event) && events.every((name) => process.listenerCount(name) === 0)) socket.unref();
  });
}

module.exports = { attachChannel, connectToParent };
