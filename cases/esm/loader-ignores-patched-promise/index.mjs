const { Promise: original } = globalThis;
globalThis.Promise = undefined;
JSON.parse = () => 'patched';

const pending = import('./waits.mjs');
console.log(pending instanceof original, await pending);
