const a: number = 1;
const b: number = 2;
exports!.asserted = 0;
module.exports = <const T,>(value: T) => value;
module.exports.a = a as number;
(module.exports as Record<string, number>).b = b;
