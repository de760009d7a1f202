import { AsyncResource } from 'node:async_hooks';
import { METHODS, STATUS_CODES, validateHeaderName, validateHeaderValue } from 'node:http';
import { isIP } from 'node:net';
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

console.log(METHODS.includes('PATCH'), STATUS_CODES[404], ['1.2.3.4', '01.2.3.4', '::ffff:1.2.3.4', 'a'].map(isIP));
attempt(() => validateHeaderName('two words'));
attempt(() => validateHeaderValue('x', 'line\nbreak'));
attempt(() => validateHeaderValue('x'));
console.log(AsyncResource.bind(function add(n) { return this.base + n; }).call({ base: 1 }, 2));
