const fs = require('node:fs');

fs.writeFileSync('file', 'abc');
fs.chmodSync('file', '640');
fs.utimesSync('file', 1.5, new Date(2000));
const stats = fs.statSync('file');
console.log(Object.keys(stats).join(' '));
console.log(stats instanceof fs.Stats, stats.isFile(), stats.size, stats.mode.toString(8), stats.atimeMs, stats.mtime);
const big = fs.statSync('file', { bigint: true });
console.log(big.size, big.atimeNs, big.mtimeMs, big.isDirectory());
