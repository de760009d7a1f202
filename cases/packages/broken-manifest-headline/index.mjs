import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
for (const name of ['broken', 'mixed']) {
  for (const load of [async () => require(name), () => import(name)]) {
    await load().catch((error) => console.log(name, error.code, `${error}`.split(':')[0]));
  }
}
