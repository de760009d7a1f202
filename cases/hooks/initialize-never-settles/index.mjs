import { register } from 'node:module';

try {
  register('data:text/javascript,export const initialize = () => new Promise(() => {})');
} catch (error) {
  console.log(error.code, error.message);
}
