const { callbackify, promisify } = require('util');

function halve(n, done) { done(n % 2 ? new Error('odd') : null, n / this.divisor, 'ignored'); }
const holder = { divisor: 2, halve: promisify(halve) };
holder.halve(4).then(console.log);
holder.halve(3).catch((error) => console.log(error.message));
console.log(holder.halve.name, promisify(holder.halve) === holder.halve);
console.log(promisify(Object.assign(() => {}, { [promisify.custom]: () => 'custom' }))());

const refuse = callbackify(function refuse() { return Promise.reject(null); });
refuse((error) => console.log(refuse.name, refuse.length, error.code, error.reason));
