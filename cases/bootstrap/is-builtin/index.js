const { isBuiltin } = require('module');

for (const name of ['fs', 'node:fs', 'FS', 'fs/', 'path/posix', 'test', 'node:test', 'internal/errors', 'node:', '']) {
  console.log(JSON.stringify(name), isBuiltin(name));
}
