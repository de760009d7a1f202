import { createRequire, registerHooks } from 'node:module';

registerHooks({
  load(url, context, next) {
    const { format, source } = next(url, context);
    console.log(url, format, source);
    return { format, source };
  },
});
createRequire(import.meta.url)('querystring');
await import('string_decoder');
