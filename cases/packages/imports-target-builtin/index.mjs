import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
for (const load of [(name) => import(name), async (name) => require(name)]) {
  for (const name of ['#bare', '#prefixed']) {
    console.log(name, await load(name).then((path) => path.sep, (error) => `${error.code} ${error.message}`));
  }
}
