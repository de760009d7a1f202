const assert = require('assert');
const { createSecretKey } = require('crypto');
const { Dirent, constants: { UV_DIRENT_DIR, UV_DIRENT_FILE } } = require('fs');
const { SourceMap } = require('module');
const { isDeepStrictEqual } = require('util');

const aborted = (reason) => {
  const controller = new AbortController();
  controller.abort(reason);
  return controller;
};
const listening = (type) => {
  const target = new EventTarget();
  target.addEventListener(type, listening);
  return target;
};
const makers = {
  key: (text) => createSecretKey(Buffer.from(text)),
  event: (text) => new Event(text),
  eventFlag: (text) => new Event('e', { cancelable: text === 'a' }),
  customEvent: (text) => new CustomEvent('e', { detail: { text } }),
  messageEvent: (text) => new MessageEvent(text),
  target: listening,
  signalReason: (text) => AbortSignal.abort({ text }),
  signalState: (text) => (text === 'a' ? AbortSignal.abort(1) : new AbortController().signal),
  controller: aborted,
  exception: (text) => new DOMException(text),
  decoder: (text) => new TextDecoder(text === 'a' ? 'utf-8' : 'utf-16le'),
  decoderFlag: (text) => new TextDecoder('utf-8', { fatal: text === 'a' }),
  decoderMark: (text) => new TextDecoder('utf-8', { ignoreBOM: text === 'a' }),
  params: (text) => new URLSearchParams(text),
  mark: (text) => performance.mark(text, { startTime: 1 }),
  markTime: (text) => performance.mark('m', { startTime: text.charCodeAt(0) }),
  markDetail: (text) => performance.mark('m', { startTime: 1, detail: text }),
  sourceMap: (text) => new SourceMap({ version: 3, sources: [text], names: [], mappings: '' }),
  entry: (text) => new Dirent('name', text === 'a' ? UV_DIRENT_FILE : UV_DIRENT_DIR, '/'),
  stringDecoder: (text) => new (require('string_decoder').StringDecoder)(text === 'a' ? 'utf8' : 'hex'),
};
const loosely = (a, b) => {
  try {
    assert.deepEqual(a, b);
    return true;
  } catch {
    return false;
  }
};
for (const [name, make] of Object.entries(makers)) {
  console.log(name, isDeepStrictEqual(make('a'), make('a')), isDeepStrictEqual(make('a'), make('b')), loosely(make('a'), make('b')));
}
