import { createRequire } from 'node:module';

for (const resolve of [import.meta.resolve, createRequire(import.meta.url).resolve]) {
  for (const specifier of ['pkg/absent', 'pkg/hidden', 'uninstalled']) {
    try {
      console.log(specifier, resolve(specifier));
    } catch (error) {
      console.log(specifier, error.code);
    }
  }
}
