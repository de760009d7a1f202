const { isDeepStrictEqual } = require('node:util');

class Point { x = 1; }
console.log([[{ x: 1 }, false], [{ x: 1 }, true], [{ x: '1' }, true]]
  .map(([other, skip]) => isDeepStrictEqual([new Point()], [other], skip)));
