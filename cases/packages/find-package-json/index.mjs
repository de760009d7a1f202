import Module from 'node:module';

for (const specifier of ['pkg', './node_modules/pkg/lib/entry.js', './index.mjs', 'absent']) {
  try {
    console.log(specifier, Module.findPackageJSON?.(specifier, import.meta.url));
  } catch (error) {
    console.log(specifier, error.code, error.message);
  }
}
