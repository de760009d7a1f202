// The two ways between streams and async iterables.
const { Buffer } = require('buffer');
const { abortError } = require('internal/abort_error');
const { coded, invalidArgType } = require('internal/errors');
const { finished } = require('internal/stream/pipeline');
const { Readable } = require('internal/stream/readable');

async function* chunksOf(stream, destroyOnReturn) {
  let wake = () => {};
  let outcome; // { error } once the stream is done
  const onReadable = () => wake();
  stream.on('readable', onReadable);
  const stopWatching = finished(stream, { writable: false }, (error) => {
    outcome = { error };
    wake();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (outcome?.error) throw outcome.error;
      else if (outcome) return;
      else await new Promise((resolve) => { wake = resolve; });
    }
  } finally {
    if (!outcome && destroyOnReturn) {
      stream.destroy(abortError());
    } else {
      stream.off('readable', onReadable);
      stopWatching();
    }
  }
}

function from(iterable, options) {
  if (typeof iterable === 'string' || Buffer.isBuffer(iterable)) iterable = [iterable];
  const isAsync = Boolean(iterable?.[Symbol.asyncIterator]);
  const iterator = iterable?.[isAsync ? Symbol.asyncIterator : Symbol.iterator]?.();
  if (!iterator) throw invalidArgType('iterable', ['Iterable'], iterable);
  let pumping = false;

  async function pump(stream) {
    pumping = true;
    for (let wanted = true; wanted;) {
      const step = isAsync ? await iterator.next() : iterator.next();
      const value = typeof step.value?.then === 'function' ? await step.value : step.value;
      if (value === null && !step.done) throw coded('ERR_STREAM_NULL_VALUES');
      wanted = stream.push(step.done ? null : value);
    }
    pumping = false;
  }

  async function close(error) {
    if (error && iterator.throw && (await iterator.throw(error)).done) return;
    await iterator.return?.();
  }

  return new Readable({
    objectMode: true,
    highWaterMark: 1,
    ...options,
    read() {
      if (!pumping) pump(this).catch((error) => this.destroy(error));
    },
    destroy(error, callback) {
      close(error).then(() => process.nextTick(callback, error), (thrown) => process.nextTick(callback, thrown));
    },
  });
}

module.exports = { chunksOf, from };
