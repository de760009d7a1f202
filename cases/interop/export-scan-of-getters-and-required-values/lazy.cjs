exports.plain = exports.computed = undefined;
Object.defineProperty(exports, 'computed', { enumerable: true, get() { return Math.max(1, 2); } });
