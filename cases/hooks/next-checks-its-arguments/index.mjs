import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
for (const name of ['specifier', 'context', 'node:os']) {
  await import(name).catch((error) => console.log(name, error.code, error.message));
}
