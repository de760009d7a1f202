const cycle = {};
cycle.self = cycle;
console.log('%j %j %j', { a: [1] }, cycle, undefined);
console.log('%o %O', [1], [1]);
console.log('%cstyled %O', 'color: red', 'text');
