const child = require('child_process').spawnSync(process.execPath, ['child.js']);
console.log(String(child.stdout).trim());
