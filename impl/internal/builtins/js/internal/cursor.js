// The escape sequences that move a terminal's cursor, for readline and tty.

function send(stream, sequence, callback) {
  if (stream && sequence) return stream.write(sequence, callback);
  if (callback) process.nextTick(callback, null);
  return true;
}

const step = (distance, back, forth) => (distance ? `\x1b[${Math.abs(distance)}${distance < 0 ? back : forth}` : '');

module.exports = {
  clearLine: (stream, side, callback) => send(stream, `\x1b[${[1, 2, 0][Math.sign(side ?? 0) + 1]}K`, callback),
  clearScreenDown: (stream, callback) => send(stream, '\x1b[0J', callback),
  cursorTo(stream, x, y, callback) {
    if (typeof y === 'function') [y, callback] = [undefined, y];
    const place = typeof y === 'number' ? `${y + 1};${x + 1}H` : `${x + 1}G`;
    return send(stream, typeof x === 'number' && `\x1b[${place}`, callback);
  },
  moveCursor: (stream, dx, dy, callback) => send(stream, step(dx, 'D', 'C') + step(dy, 'A', 'B'), callback),
};
