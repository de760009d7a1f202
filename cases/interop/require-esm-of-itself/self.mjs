import { createRequire } from 'node:module';

try {
  createRequire(import.meta.url)('./self.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
