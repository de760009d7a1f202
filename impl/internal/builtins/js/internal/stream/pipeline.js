// Watching streams to their end. Streams from npm are judged by their shape, since they inherit only from Stream.
const { abortError } = require('internal/abort_error');
const { coded, describeType, invalidArgType } = require('internal/errors');
const { validateFunction } = require('internal/validators');

const refusesClosed = internalBinding('release').has('PipelineRefusesClosed');

const hasInput = (stream) => typeof stream?.pipe === 'function' && typeof stream.on === 'function' &&
  Boolean(stream._readableState || !stream._writableState);
const hasOutput = (stream) => typeof stream?.write === 'function' && typeof stream.on === 'function';
const isStream = (value) => hasInput(value) || hasOutput(value);
const isIterable = (value) => Boolean(value?.[Symbol.asyncIterator] || value?.[Symbol.iterator]);

// Calls back once, when the stream has ended, finished or failed. Returns a function that stops watching.
function finished(stream, options, callback) {
  if (callback === undefined) [options, callback] = [{}, options];
  validateFunction(callback, 'callback');
  if (!isStream(stream)) throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
  const { readable = hasInput(stream), writable = hasOutput(stream), signal, error: errors = true } = options ?? {};
  const state = stream._readableState ?? stream._writableState;
  let reading = readable && !stream._readableState?.endEmitted;
  let writing = writable && !stream._writableState?.finished;
  // Where 'close' is sure to follow it is the last word, so that the callback finds resources released.
  const willClose = state?.autoDestroy && state.emitClose && !stream._isStdio &&
    readable === hasInput(stream) && writable === hasOutput(stream);

  const done = (...args) => {
    const once = callback;
    callback = null;
    signal?.removeEventListener('abort', onAbort);
    once?.apply(stream, args);
  };
  const onAbort = () => done(abortError(signal));
  const check = () => reading || writing || willClose || done();
  const onClose = () => {
    if (state?.errored instanceof Error) done(state.errored);
    else if (reading || writing) done(coded('ERR_STREAM_PREMATURE_CLOSE'));
    else done();
  };
  const listeners = Object.entries({
    end() { reading = false; check(); },
    finish() { writing = false; check(); },
    close: onClose,
    ...errors && { error: done },
  });
  for (const [event, listener] of listeners) stream.on(event, listener);
  if (signal?.aborted) process.nextTick(onAbort);
  else signal?.addEventListener('abort', onAbort);
  if (state?.closed || state?.errorEmitted) process.nextTick(onClose);
  else if (!reading && !writing) process.nextTick(check);
  return () => {
    callback = null;
    signal?.removeEventListener('abort', onAbort);
    for (const [event, listener] of listeners) stream.removeListener(event, listener);
  };
}

const badResult = (wanted, stage, value) =>
  coded('ERR_INVALID_RETURN_VALUE/stream', wanted, stage, describeType(value));

// Turns each stage into a stream joined to the one before. A last stage that returns a promise stays a promise.
function assemble(stages, options, signal, watch) {
  const { from } = require('internal/stream/iterate');
  return stages.reduce((previous, stage, index) => {
    const last = index === stages.length - 1;
    if (index > 0 && isStream(stage)) {
      if (stage.destroyed && refusesClosed) throw coded('ERR_STREAM_UNABLE_TO_PIPE');
      const end = !last || options.end !== false;
      previous.pipe(stage, { end });
      if (end && !stage._isStdio) watch(stage, { readable: !last, writable: true });
      return stage;
    }
    const isFunction = typeof stage === 'function';
    if (index > 0 && !isFunction) {
      const kinds = ['Readable', 'Iterable', 'AsyncIterable', 'ReadableStream', 'TransformStream'];
      throw invalidArgType('val', kinds, stage);
    }
    const made = isFunction ? stage(...index > 0 ? [previous] : [], { signal: signal() }) : stage;
    if (last && typeof made?.then === 'function') return made;
    if (isFunction && !isStream(made) && !isIterable(made)) {
      if (index === 0) throw badResult('Iterable, AsyncIterable or Stream', 'source', made);
      throw last ? badResult('AsyncIterable or Promise', 'destination', made) :
        badResult('AsyncIterable', `transform[${index - 1}]`, made);
    }
    const stream = isStream(made) ? made : from(made);
    watch(stream, { readable: true, writable: false });
    return last ? stream.resume() : stream;
  }, null);
}

// Pipes the stages together, destroys them all if one fails, and calls back once with (error, value).
function runPipeline(stages, options, callback) {
  if (stages.length === 1 && Array.isArray(stages[0])) [stages] = stages;
  if (stages.length < 2) throw coded('ERR_MISSING_ARGS', '"streams" argument');
  const unfinished = new Set();
  let controller, failure, value;
  const signal = () => (controller ??= new globalThis.AbortController()).signal;
  const abort = (error) => {
    // A premature close is often only the echo of the real cause.
    if (!failure || failure.code === 'ERR_STREAM_PREMATURE_CLOSE') failure = error;
    controller?.abort();
    for (const stage of unfinished) {
      if (!stage._isStdio) stage.destroy?.(failure);
    }
  };
  const onAbort = () => abort(abortError(options.signal));
  const settle = (stage, error) => {
    if (!unfinished.delete(stage)) return;
    if (error) abort(error);
    if (unfinished.size > 0) return;
    options.signal?.removeEventListener('abort', onAbort);
    process.nextTick(callback, failure, value);
  };
  const tail = assemble(stages, options, signal, (stream, sides) => {
    unfinished.add(stream);
    finished(stream, sides, (error) => settle(stream, error));
  });
  if (!isStream(tail)) {
    unfinished.add(tail);
    tail.then((result) => {
      value = result;
      // The function may have returned without reading to the end.
      for (const stage of unfinished) {
        stage.destroy?.();
        settle(stage);
      }
    }, (error) => settle(tail, error));
  }
  if (options.signal?.aborted) process.nextTick(onAbort);
  else options.signal?.addEventListener('abort', onAbort);
  return tail;
}

function pipeline(...stages) {
  validateFunction(stages.at(-1), 'streams[stream.length - 1]');
  return runPipeline(stages.slice(0, -1), {}, stages.at(-1));
}

module.exports = { finished, pipeline, runPipeline, hasInput, hasOutput, isStream, isIterable };
