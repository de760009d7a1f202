import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

for (const file of ['./broken.mjs', './sound.mjs']) {
  try {
    createRequire(import.meta.url)(file);
  } catch (error) {
    writeSync(1, `${error.message}\n`);
  }
}
