const { readFileSync } = require('node:fs');

require('node:module').registerHooks?.({
  load(url, context, nextLoad) {
    if (!url.endsWith('.cjs')) return nextLoad(url);
    return { format: 'commonjs', source: readFileSync(new URL(url)), shortCircuit: true };
  },
});
import('./user.cjs');
