function asks() { return asks.caller; }
function sloppy() { return asks.call(); }
function throughBuiltIn() { return [0].map(asks)[0]; }
function strict() { 'use strict'; return [asks()][0]; }
console.log(sloppy(), throughBuiltIn(), strict(), asks.caller, asks.arguments);
console.log((function outer() { return (function () { return arguments.callee.caller; })(); })());
try { console.log(strict.caller); } catch (error) { console.log(error.name); }

strict.added = 1;
strict[0] = 1;
console.log(Reflect.ownKeys(strict), Object.getOwnPropertyNames(function () { 'use strict'; }));
console.log(Object.getPrototypeOf((async () => {}).constructor) === Function);
