const { Script } = require('vm');

const script = new Script('1 + 1');
const cachedData = script.createCachedData();
console.log(Object.keys(script), Buffer.isBuffer(cachedData));
for (const code of ['1 + 1', 'other + text']) console.log(new Script(code, { cachedData }).cachedDataRejected);
