import { register } from 'node:module';

try {
  register('./hooks.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
register(new URL('./hooks.mjs', import.meta.url));
console.log(import.meta.resolve('anything'));
