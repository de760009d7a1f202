// Builds process.stdin, process.stdout and process.stderr, each when it is first asked for.
const terminal = internalBinding('tty');

// Writes are synchronous, as Node's are to files, pipes and terminals on POSIX systems.
function writeTo(fd) {
  return (chunk, encoding, callback) => {
    const plain = encoding === 'utf8' || encoding === 'buffer';
    try {
      internalBinding('stdio').write(fd, plain ? chunk : require('buffer').Buffer.from(chunk, encoding));
    } catch (error) {
      return callback(error);
    }
    return callback();
  };
}

const outputOptions = (fd) => ({ write: writeTo(fd), decodeStrings: false });

function output(fd) {
  const stream = terminal.isatty(fd) ?
    new (require('tty').WriteStream)(fd) : new (require('internal/stream/writable').Writable)(outputOptions(fd));
  // The descriptor outlives the stream, which starts afresh after it was ended, destroyed or broken.
  stream._destroy = (error, callback) => {
    callback(error);
    process.nextTick(() => stream._writableState.revive());
  };
  return Object.assign(stream, { fd, _isStdio: true, destroySoon: stream.destroy });
}

function stdin() {
  const { InputStream } = require('internal/stream/channel');
  const stream = terminal.isatty(0) ? new (require('tty').ReadStream)(0) : new InputStream(terminal.stdin());
  return Object.assign(stream, { fd: 0 });
}

module.exports = { stdin, stdout: () => output(1), stderr: () => output(2), outputOptions };
