const { builtinModules } = require('module');

console.log(Object.isFrozen(builtinModules));
for (const name of ['fs', 'fs/promises', 'http', 'sys', 'node:fs', 'test', 'node:test', 'node:sqlite']) {
  console.log(name, builtinModules.includes(name));
}
console.log(builtinModules.some((name) => name.startsWith('internal/')));
