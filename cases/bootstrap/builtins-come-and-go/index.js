const { isBuiltin } = require('module');

for (const name of ['node:sqlite', 'node:ffi', '_stream_readable']) console.log(name, isBuiltin(name));
