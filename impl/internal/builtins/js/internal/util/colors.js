// Whether output gets colours.

// wantsColor judges a stream or, if none has been made yet, the descriptor that it would write to.
function wantsColor(stream, fd) {
  const terminal = stream ? stream.isTTY : internalBinding('tty').isatty(fd);
  const forced = process.env.FORCE_COLOR !== undefined;
  if (!forced && !terminal) return false;
  if (!forced && stream) return typeof stream.getColorDepth !== 'function' || stream.getColorDepth() > 2;
  return require('tty').WriteStream.prototype.getColorDepth() > 2;
}

module.exports = { wantsColor };
