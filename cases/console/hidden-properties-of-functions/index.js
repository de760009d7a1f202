function sloppy(a) { return a; }
function strict() { 'use strict'; }
sloppy.note = 1;

console.log('%o', [sloppy, strict, () => {}, class Shape { static sides = 0; }]);
