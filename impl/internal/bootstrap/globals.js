// The globals that Node adds to the language's.
const { ObjectAssign, ObjectDefineProperty, SymbolToStringTag, globalThis } = primordials;
const { defineLazy, forward } = require('internal/bootstrap/lazy');
const { supply } = internalBinding('builtins');

const provide = (id, names) => supply(names, (name) => require(id)[name]);
const provideEnumerable = (id, name) => defineLazy(globalThis, name, () => require(id)[name]);

// These two stay accessors in Node, whatever is assigned to them.
function replaceable(name, initial) {
  let current = initial;
  const set = (value) => { current = () => value; };
  ObjectDefineProperty(globalThis, name, { __proto__: null, get: () => current(), set, configurable: true });
}

ObjectDefineProperty(globalThis, SymbolToStringTag, { __proto__: null, value: 'global', configurable: true });
replaceable('process', () => process);
globalThis.global = globalThis;
supply(['console'], () => require('internal/console'));
const { clearImmediate, setImmediate, clearInterval, clearTimeout, setInterval, setTimeout } = require('timers');
ObjectAssign(globalThis, { clearImmediate, setImmediate, clearInterval, clearTimeout, setInterval, setTimeout });
globalThis.queueMicrotask = require('internal/tasks').queueMicrotask;
forward(globalThis, 'internal/thread/clone', ['structuredClone']);
provideEnumerable('buffer', 'atob');
provideEnumerable('buffer', 'btoa');
provideEnumerable('perf_hooks', 'performance');
defineLazy(globalThis, 'fetch', () => require('internal/unsupported').refusal('fetch'));
replaceable('Buffer', () => require('buffer').Buffer);
provide('internal/url', ['URL', 'URLSearchParams']);
provide('internal/encoding', ['TextEncoder', 'TextDecoder']);
provide('internal/event_target', ['Event', 'EventTarget', 'CustomEvent']);
provide('internal/abort', ['AbortController', 'AbortSignal']);
if (internalBinding('release').has('Navigator')) provideEnumerable('internal/navigator', 'navigator');
provide('internal/absent_classes', ['Blob', 'File', 'ReadableStream', 'TransformStream', 'WritableStream']);
provide('internal/thread/shared', ['Atomics', 'SharedArrayBuffer']);
provide('internal/intl', ['Intl']);
if (internalBinding('options').get('--experimental-shadow-realm')) provide('internal/vm/shadow_realm', ['ShadowRealm']);
provide('internal/wasm', ['WebAssembly']);
provideEnumerable('internal/crypto/web', 'crypto');
provide('internal/crypto/web', ['Crypto', 'SubtleCrypto']);
provide('internal/dom_exception', ['DOMException']);
provide('internal/thread/messaging', ['BroadcastChannel', 'MessageChannel', 'MessageEvent', 'MessagePort']);
if (internalBinding('options').get('--expose-gc')) forward(globalThis, 'internal/process/methods', ['gc']);

const protoMode = internalBinding('options').get('--disable-proto');
if (protoMode) delete primordials.ObjectPrototype.__proto__;
if (protoMode === 'throw') {
  const refuse = () => { throw require('internal/errors').coded('ERR_PROTO_ACCESS'); };
  ObjectDefineProperty(primordials.ObjectPrototype, '__proto__', { get: refuse, set: refuse, configurable: true });
}
