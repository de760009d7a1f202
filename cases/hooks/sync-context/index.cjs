require('node:module').registerHooks({
  resolve(specifier, context, next) {
    console.log('resolve', specifier, context.parentURL, [...context.conditions], context.importAttributes);
    const result = next(specifier, context);
    console.log('resolved', result.url, result.format);
    return result;
  },
  load(url, context, next) {
    const result = next(url, context);
    console.log('load', context.format, result.format, typeof result.source);
    return result;
  },
});

require('./a.cjs');
import('./data.json', { with: { type: 'json' } });
