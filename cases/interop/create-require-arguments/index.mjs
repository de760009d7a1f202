import { createRequire } from 'node:module';

const folder = new URL('./lib/', import.meta.url);
for (const base of [folder, folder.pathname.slice(0, -1), './lib/', 'data:text/javascript,', undefined]) {
  try {
    console.log(createRequire(base)('./where.cjs'));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
