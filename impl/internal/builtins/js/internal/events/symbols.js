// The symbols that the emitter shares with the rest of node:events.

const { Symbol } = primordials;

module.exports = {
  kCapture: Symbol('kCapture'),
  kErrorMonitor: Symbol('events.errorMonitor'),
  kShapeMode: Symbol('shapeMode'),
};
