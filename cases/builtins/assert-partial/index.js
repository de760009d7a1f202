const { partialDeepStrictEqual } = require('assert');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

attempt(() => partialDeepStrictEqual?.({ a: [1, 2, 3], b: new Set([1, 2]), c: 0 }, { a: [1, 3], b: new Set([2]) }));
attempt(() => partialDeepStrictEqual?.({ a: 1, b: 2 }, { a: 2 }));
