const { readFileSync } = require('node:fs');

require('node:module').registerHooks({
  load(url) {
    const json = JSON.stringify(readFileSync(new URL(url), 'utf8').trim());
    return url.endsWith('a.txt')
      ? { format: 'commonjs', source: `module.exports = ${json}`, shortCircuit: true }
      : { format: 'module', source: new TextEncoder().encode(`export default ${json}`), shortCircuit: true };
  },
});
console.log(require('./a.txt'));
import('./b.txt').then(console.log);
