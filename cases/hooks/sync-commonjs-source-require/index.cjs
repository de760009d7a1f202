const source = 'console.log(Object.keys(require), require("./dep.cjs"))';

require('node:module').registerHooks?.({
  load(url, context, nextLoad) {
    if (url.endsWith('spread.cjs')) return { ...nextLoad(url), source };
    return url.endsWith('fresh.cjs') ? { format: 'commonjs', source, shortCircuit: true } : nextLoad(url);
  },
});
import('./spread.cjs').then(() => import('./fresh.cjs'));
