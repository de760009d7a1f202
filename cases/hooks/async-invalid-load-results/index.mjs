import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
for (const name of ['nothing', 'unfinished', 'source', 'unknown']) {
  await import(`test:${name}`).catch((error) => console.log(name, error.code, error.message));
}
