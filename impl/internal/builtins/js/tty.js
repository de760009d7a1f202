// node:tty. Only the three standard streams can be terminals.
const { defineLazy } = require('internal/bootstrap/lazy');

const binding = internalBinding('tty');

const FORCED_DEPTHS = { __proto__: null, '': 4, 1: 4, true: 4, 2: 8, 3: 24 };

function getColorDepth(env = process.env) {
  const { FORCE_COLOR, TERM = '', COLORTERM } = env;
  if (FORCE_COLOR !== undefined) return FORCED_DEPTHS[FORCE_COLOR] ?? 1;
  if (env.NO_COLOR || env.NODE_DISABLE_COLORS || TERM === 'dumb') return 1;
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit') return 24;
  if (TERM.includes('256')) return 8;
  return COLORTERM || /ansi|color|linux|rxvt|screen|tmux|vt100|xterm/.test(TERM) ? 4 : 1;
}

function hasColors(count, env) {
  if (typeof count !== 'number') [count, env] = [16, count];
  return count <= 2 ** getColorDepth(env);
}

function writeStreamClass() {
  class WriteStream extends require('internal/stream/writable').Writable {
    constructor(fd) {
      super(require('internal/process/stdio').outputOptions(fd));
      [this.columns, this.rows] = binding.size(fd);
    }

    getWindowSize() { return [this.columns, this.rows]; }
  }
  for (const [name, send] of Object.entries(require('internal/cursor'))) {
    WriteStream.prototype[name] = function(...args) {
      return send(this, ...args);
    };
  }
  Object.assign(WriteStream.prototype, { isTTY: true, getColorDepth, hasColors });
  return WriteStream;
}

function readStreamClass() {
  return class ReadStream extends require('internal/stream/channel').InputStream {
    isTTY = true;
    isRaw = false;

    constructor(fd) {
      if (fd !== 0) throw require('internal/errors').unsupported('tty.ReadStream on a descriptor other than 0');
      super(binding.stdin());
    }

    setRawMode(raw) {
      binding.setRawMode(Boolean(raw));
      this.isRaw = Boolean(raw);
      return this;
    }
  };
}

exports.isatty = (fd) => Number.isInteger(fd) && binding.isatty(fd);
// Most programs only ask isatty, and should not pay for streams.
defineLazy(exports, 'ReadStream', readStreamClass);
defineLazy(exports, 'WriteStream', writeStreamClass);
