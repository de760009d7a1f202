const caught = require('node:vm').runInNewContext(`[() => null.a, () => absent, () => absent(), () => (void 0)(), () => new Array(-1),
  () => JSON.parse('{'), () => eval('('), () => 1n + 1, () => Symbol() + '', () => { const a = 1; a = 2; }, () => { late; let late; },
  () => { 'use strict'; frozen.a = 1; }, function again() { again(); }, () => decodeURI('%'), () => new RegExp('(')].map((fail) => {
  try { fail(); } catch (error) { return [error instanceof globalThis[error.name], error]; }
})`, { frozen: Object.freeze({}) });
for (const [own, error] of caught) console.log(own, error instanceof Error, error.name, error.message);
