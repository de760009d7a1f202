const { types } = require('util');

for (const name of Object.keys(process.env)) delete process.env[name];
process.env.ONE = 1;
console.log(process.env, types.isProxy(process.env));
console.log('%o', { env: process.env });
