// The globals that Node adds to the language's.
const { ObjectDefineProperty, SymbolToStringTag, globalThis } = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');

function provide(id, names, enumerable = false) {
  for (let i = 0; i < names.length; i++) defineLazy(globalThis, names[i], () => require(id)[names[i]], enumerable);
}

ObjectDefineProperty(globalThis, SymbolToStringTag, { __proto__: null, value: 'global', configurable: true });
ObjectDefineProperty(globalThis, 'process', { __proto__: null, value: process, writable: true, configurable: true });
globalThis.global = globalThis;
defineLazy(globalThis, 'console', () => require('internal/console'), false);
provide('timers', ['clearImmediate', 'setImmediate', 'clearInterval', 'clearTimeout', 'setInterval', 'setTimeout'], true);
globalThis.queueMicrotask = require('internal/process/tasks').queueMicrotask;
provide('internal/messaging', ['structuredClone'], true);
provide('buffer', ['atob', 'btoa'], true);
provide('perf_hooks', ['performance'], true);
defineLazy(globalThis, 'fetch', () => require('internal/unsupported').refusal('fetch'));
provide('buffer', ['Buffer']);
provide('internal/url', ['URL', 'URLSearchParams']);
provide('internal/encoding', ['TextEncoder', 'TextDecoder']);
provide('internal/event_target', ['Event', 'EventTarget', 'CustomEvent']);
provide('internal/abort', ['AbortController', 'AbortSignal']);
provide('internal/dom_exception', ['DOMException']);
provide('internal/messaging', ['MessageChannel', 'MessagePort']);
