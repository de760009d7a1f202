// fs.ReadStream and fs.WriteStream. They call the public fs functions, which packages such as graceful-fs replace.
const { Buffer } = require('buffer');
const fs = require('fs');
const { outOfRange } = require('internal/errors');
const { toInteger, toOptions, toPath } = require('internal/fs/arguments');
const { inherit, define } = require('internal/stream/base');
const { Readable } = require('internal/stream/readable');
const { Writable } = require('internal/stream/writable');

const kFile = Symbol('file');

// Takes the options that both kinds of stream have, and returns those for the base class.
function describeFile(stream, path, options, defaultFlags) {
  const handle = typeof options.fd === 'object' ? options.fd : null;
  stream.fd = handle?.fd ?? options.fd ?? null;
  if (stream.fd === null) {
    stream.path = Buffer.isBuffer(path) ? path : toPath(path);
    stream.flags = options.flags ?? defaultFlags;
    stream.mode = options.mode ?? 0o666;
  }
  stream.start = stream.pos = options.start === undefined ? undefined : toInteger(options.start, 'start', 0);
  stream.autoClose = options.autoClose !== false;
  Object.defineProperty(stream, kFile, { value: { handle, calls: options.fs ?? fs, flush: options.flush } });
  return { ...options, autoDestroy: stream.autoClose };
}

const fileMembers = {
  _construct(callback) {
    if (this.fd !== null) {
      callback();
      return;
    }
    this[kFile].calls.open(this.path, this.flags, this.mode, (error, fd) => {
      callback(error);
      if (error) return;
      this.fd = fd;
      this.emit('open', fd);
      this.emit('ready');
    });
  },
  _destroy(error, callback) {
    const { fd, [kFile]: { handle, calls, flush } } = this;
    const done = (closeError) => callback(error ?? closeError);
    const close = (flushError) => {
      error ??= flushError;
      if (handle) handle.close().then(() => done(), done);
      else calls.close(fd, done);
    };
    this.fd = null;
    if (fd === null) done();
    else if (flush && this.bytesWritten !== undefined) calls.fsync(fd, close);
    else close();
  },
  get pending() { return this.fd === null; },
};

function ReadStream(path, options) {
  if (!(this instanceof ReadStream)) return new ReadStream(path, options);
  options = describeFile(this, path, toOptions(options), 'r');
  this.end = options.end === undefined || options.end === Infinity ? Infinity : toInteger(options.end, 'end', 0);
  if (this.start > this.end) throw outOfRange('start', `<= "end" (here: ${this.end})`, this.start);
  this.bytesRead = 0;
  Readable.call(this, { highWaterMark: 65536, ...options });
}
inherit(ReadStream, Readable);

define(ReadStream.prototype, fileMembers);
define(ReadStream.prototype, {
  _read(size) {
    size = Math.min(size, this.end + 1 - (this.pos ?? this.bytesRead));
    if (size <= 0) {
      this.push(null);
      return;
    }
    const buffer = Buffer.alloc(size);
    this[kFile].calls.read(this.fd, buffer, 0, size, this.pos, (error, count) => {
      if (error) return this.destroy(error);
      this.bytesRead += count;
      if (this.pos !== undefined) this.pos += count;
      return this.push(count > 0 ? buffer.subarray(0, count) : null);
    });
  },
  close(callback) {
    if (callback) require('internal/stream/pipeline').finished(this, callback);
    this.destroy();
  },
});

function WriteStream(path, options) {
  if (!(this instanceof WriteStream)) return new WriteStream(path, options);
  options = describeFile(this, path, toOptions(options), 'w');
  this.bytesWritten = 0;
  Writable.call(this, { ...options, decodeStrings: true, defaultEncoding: options.encoding });
}
inherit(WriteStream, Writable);

define(WriteStream.prototype, fileMembers);
define(WriteStream.prototype, {
  _write(chunk, encoding, callback) {
    this[kFile].calls.write(this.fd, chunk, 0, chunk.length, this.pos, (error, count) => {
      if (error) return callback(error);
      this.bytesWritten += count;
      if (this.pos !== undefined) this.pos += count;
      return count < chunk.length ? this._write(chunk.subarray(count), encoding, callback) : callback();
    });
  },
  _writev(entries, callback) {
    this._write(Buffer.concat(entries.map((entry) => entry.chunk)), 'buffer', callback);
  },
  close(callback) {
    if (callback && this.closed) process.nextTick(callback);
    else if (callback) this.once('close', callback);
    this.end(() => this.destroy());
  },
});

module.exports = { ReadStream, WriteStream };
