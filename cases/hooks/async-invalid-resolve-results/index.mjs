import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
for (const name of ['nothing', 'unfinished', 'path', 'format', 'attributes']) {
  await import(name).catch((error) => console.log(name, error.code, error.message));
}
