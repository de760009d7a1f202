'use strict';
const { inspect } = require('util');
console.log(Object.assign([], { input: 1, index: 2 }), /a/.exec('a'));
const functions = [() => {}, function plain() {}, function* generator() {}, async function* asyncGenerator() {}];
for (const fn of functions) console.log(inspect(Object.assign(fn, { a: 1, prototype: 2 }), { showHidden: true, depth: 0 }));
