exports.inherited = exports.throws = exports.counted = undefined;
let reads = 0;
module.exports = {
  __proto__: { inherited: 1 },
  get throws() {
    throw new Error('getter');
  },
  get counted() {
    return ++reads;
  },
};
