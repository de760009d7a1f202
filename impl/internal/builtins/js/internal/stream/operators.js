// The array-like methods of Readable.
const { abortError } = require('internal/abort_error');
const { coded } = require('internal/errors');
const { validateFunction, validateInteger } = require('internal/validators');

async function* watched(stream, options) {
  const signal = options?.signal;
  if (signal?.aborted) throw abortError(signal);
  for await (const chunk of stream) {
    if (signal?.aborted) throw abortError(signal);
    yield chunk;
  }
}

// Yields every item of what `expand` makes of each chunk and fn's answer to it, in the order of the chunks.
function expanding(expand) {
  return (stream, fn, options) => {
    validateFunction(fn, 'fn');
    const concurrency = Math.floor(options?.concurrency ?? 1);
    validateInteger(concurrency, 'options.concurrency', 1);
    return (async function*() {
      const source = watched(stream, options);
      const start = async () => {
        const { done, value } = await source.next();
        return done ? null : { items: expand(await fn(value, { signal: options?.signal }), value) };
      };
      try {
        for (const running = []; ;) {
          while (running.length < concurrency) {
            running.push(start());
            running.at(-1).catch(() => {}); // It is awaited in its turn.
          }
          const next = await running.shift();
          if (next === null) return;
          yield* next.items;
        }
      } finally {
        const closing = source.return();
        if (concurrency === 1) await closing; // Otherwise it may wait behind a read that never ends.
      }
    })();
  };
}

const map = expanding((answer) => [answer]);
const filter = expanding((answer, chunk) => (answer ? [chunk] : []));
const flatMap = expanding((answer) => answer);

async function* drop(stream, count, options) {
  for await (const chunk of watched(stream, options)) {
    if (count-- <= 0) yield chunk;
  }
}

async function* take(stream, count, options) {
  if (count <= 0) return;
  for await (const chunk of watched(stream, options)) {
    yield chunk;
    if (--count <= 0) return;
  }
}

async function first(chunks) {
  const step = await chunks.next();
  await chunks.return();
  return step;
}

const find = async (stream, fn, options) => (await first(filter(stream, fn, options))).value;
const some = async (stream, fn, options) => !(await first(filter(stream, fn, options))).done;
const every = async (stream, fn, options) => !await some(stream, async (...args) => !await fn(...args), options);

async function forEach(stream, fn, options) {
  await first(expanding(() => [])(stream, fn, options));
}

async function reduce(stream, fn, ...rest) {
  validateFunction(fn, 'reducer');
  let started = rest.length > 0;
  let result = rest[0];
  for await (const chunk of watched(stream, rest[1])) {
    result = started ? await fn(result, chunk, { signal: rest[1]?.signal }) : chunk;
    started = true;
  }
  if (!started) throw coded('ERR_MISSING_ARGS/reduce');
  return result;
}

async function toArray(stream, options) {
  const chunks = [];
  for await (const chunk of watched(stream, options)) chunks.push(chunk);
  return chunks;
}

module.exports = { drop, every, filter, find, flatMap, forEach, map, reduce, some, take, toArray };
