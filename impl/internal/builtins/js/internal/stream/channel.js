// Streams over the binding's channels: standard input, and pipes to other processes.
const { Buffer } = require('buffer');
const { define } = require('internal/stream/base');
const { Duplex } = require('internal/stream/duplex');
const { Readable } = require('internal/stream/readable');

const kChannel = Symbol('channel');
const kLend = Symbol('lend');

const readingMembers = {
  _read() {
    this[kChannel].read((error, data) => (error ? this.destroy(error) : this.push(data && Buffer.from(data))));
  },
  _destroy(error, callback) {
    this[kChannel].close();
    callback(error);
  },
  ref() {
    this[kChannel].hold(true);
    return this;
  },
  unref() {
    this[kChannel].hold(false);
    return this;
  },
};

// While it is paused, it does not keep the program waiting.
class InputStream extends Readable {
  constructor(channel) {
    super();
    this[kChannel] = channel;
    this.on('pause', () => channel.hold(this.listenerCount('readable') > 0));
    this.on('resume', () => channel.hold(this.readableFlowing || this.listenerCount('readable') > 0));
    this.on('newListener', (event) => event === 'readable' && channel.hold(true));
  }
}
define(InputStream.prototype, readingMembers);

// Named for the class that Node uses for pipes.
class Socket extends Duplex {
  constructor(channel, options) {
    super({ allowHalfOpen: false, ...options });
    this[kChannel] = channel;
    // Reading starts even if nobody listens, so that the end is noticed.
    if (this.readable) process.nextTick(() => this.read(0));
  }

  // Gives the pipe for another child to use. One that is to read from it must have no rival in this process.
  [kLend](forReading) {
    if (forReading) {
      this._read = () => {};
      process.nextTick(() => this.destroy());
    }
    return this[kChannel].lend?.();
  }

  _write(chunk, encoding, callback) {
    if (this[kChannel].write(chunk, callback)) callback();
  }

  _final(callback) {
    this[kChannel].end();
    callback();
  }
}
define(Socket.prototype, readingMembers);

module.exports = { InputStream, Socket, kLend };
