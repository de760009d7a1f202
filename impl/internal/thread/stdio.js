// A standard stream between two threads. A Sink sends { fd, chunk, encoding, waits } over their own channel, with a
// null chunk at the end, and the Source answers { fd } to one that waits. The stream objects are made on first use.

// How much a Sink sends before it waits for its reader.
const WINDOW = 64 * 1024;

class Sink {
  #channel;
  #fd;
  #stream;
  #sent = 0;
  #resume = null;
  #flushing = false;

  constructor(channel, fd) {
    this.#channel = channel;
    this.#fd = fd;
  }

  get stream() {
    const { Writable } = require('stream');
    return this.#stream ??= new (class WritableWorkerStdio extends Writable {})({
      decodeStrings: false,
      write: (chunk, encoding, done) => this.#write(chunk, encoding, done),
      final: (done) => done(this.#channel.post({ fd: this.#fd, chunk: null })),
    });
  }

  #write(chunk, encoding, done) {
    this.#sent += chunk.length;
    const waits = this.#sent >= WINDOW && !this.#flushing;
    // A view would take its whole buffer along.
    const own = typeof chunk === 'string' ? chunk : new Uint8Array(chunk);
    this.#channel.post({ fd: this.#fd, chunk: own, encoding, waits });
    if (!waits) return done();
    this.#resume = done;
    return this.onWait?.(1);
  }

  hear() {
    const resume = this.#resume;
    if (resume === null) return;
    this.#resume = null;
    this.#sent = 0;
    this.onWait?.(-1);
    resume();
  }

  // Sends what the stream holds, and all that follows, without waiting.
  flush() {
    this.#flushing = true;
    this.hear();
  }
}

class Source {
  #channel;
  #fd;
  #destination;
  #stream;
  #owes = false;
  #ended = false;

  // `destination` gives the stream into which the data flows, or is null if the stream's user is to read it.
  constructor(channel, fd, destination) {
    this.#channel = channel;
    this.#fd = fd;
    this.#destination = destination;
  }

  get stream() {
    if (this.#stream) return this.#stream;
    const { Readable } = require('stream');
    this.#stream = new (class ReadableWorkerStdio extends Readable {})({ read: () => this.#read() });
    if (this.#ended) this.#stream.push(null);
    else if (this.#destination) pipeQuietly(this.#stream, this.#destination());
    return this.#stream;
  }

  #read() {
    if (!this.#ended) this.onRead?.();
    if (this.#owes) this.#channel.post({ fd: this.#fd });
    this.#owes = false;
  }

  hear({ chunk, encoding, waits }) {
    if (this.#ended) return;
    if (chunk === null) {
      this.#ended = true;
      this.onEnd?.();
      this.#stream?.push(null);
      return;
    }
    const { Buffer } = require('buffer');
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk, encoding) : Buffer.from(chunk.buffer);
    this.#owes ||= waits;
    if (this.#destination && !this.#stream) this.#destination().write(bytes, () => this.#read());
    else if (this.stream.push(bytes)) this.#read();
  }
}

// Any number of threads may write to one stream, without a warning about its listeners.
function pipeQuietly(source, destination) {
  const limit = destination._maxListeners;
  destination.setMaxListeners(0);
  source.pipe(destination, { end: false });
  destination._maxListeners = limit;
}

module.exports = { Sink, Source };
