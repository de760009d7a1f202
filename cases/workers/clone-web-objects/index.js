const marked = { n: 1 };
require('node:worker_threads').markAsUncloneable?.(marked);
for (const value of [new DOMException('gone', 'AbortError'), new URL('https://example.com/'), marked]) {
  try {
    const copy = structuredClone(value);
    console.log(copy.constructor.name, copy.name, copy.message, copy.code);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
