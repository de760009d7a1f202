import { createRequire, registerHooks } from 'node:module';

registerHooks({ resolve: (specifier, context, next) => next(specifier.replace('alias', 'real'), context) });
console.log(import.meta.resolve('./alias.cjs'));
console.log(createRequire(import.meta.url).resolve('./alias.cjs'));
