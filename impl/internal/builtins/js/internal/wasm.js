// The global WebAssembly. A vm context runs this file again, to have classes of its own.
const binding = () => internalBinding('wasm');
const release = internalBinding('release');

const PAGES = 65536;
const TABLE_ENTRIES = 10_000_000;
const TYPES = { __proto__: null, i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, externref: 0x6f, anyfunc: 0x70 };

// What each object of the API stands for, whichever context made it.
const { states } = require('internal/wasm/states');
const hosts = require('internal/thread/hosts');

const UNCLONEABLE = {};
const isObject = (value) => Object(value) === value;
const hidden = (value) => ({ __proto__: null, value, writable: true, configurable: true });

// The binding makes objects of the main context.
const own = (object, { prototype }) => (Reflect.setPrototypeOf(object, prototype), object);

function errorClass(name) {
  const { [name]: made } = {
    [name]: function(message, ...rest) {
      const error = Reflect.construct(Error, [message, ...rest], new.target ?? made);
      Error.captureStackTrace(error, new.target ?? made);
      return error;
    },
  };
  const members = { constructor: hidden(made), name: hidden(name), message: hidden('') };
  const prototype = Object.create(Error.prototype, members);
  return Object.setPrototypeOf(Object.defineProperty(made, 'prototype', { value: prototype, writable: false }), Error);
}

const errors = {
  CompileError: errorClass('CompileError'),
  LinkError: errorClass('LinkError'),
  RuntimeError: errorClass('RuntimeError'),
};
const fail = (name, message) => new (errors[name] ?? RangeError)(message);

function stateOf(value, kind, complaint) {
  const state = states.get(value);
  if (state?.kind !== kind) throw new TypeError(complaint);
  return state;
}

const handleOf = (receiver, name, method) => stateOf(receiver, name.toLowerCase(),
  `WebAssembly.${name}.${method}: Receiver is not a WebAssembly.${name}`).handle;
const moduleOf = (value, api) =>
  stateOf(value, 'module', `WebAssembly.${api}(): Argument 0 must be a WebAssembly.Module`);

// Of all these objects only a module can be cloned.
const CLONED = { module: 'internal/wasm', copy: (object) => [states.get(object).bytes(), states.get(object).builtins] };

function adopt(object, state) {
  states.set(object, state);
  hosts.set(object, state.kind === 'module' ? CLONED : UNCLONEABLE);
  return object;
}

function bytesOf(source, api) {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (require('internal/util/types').isAnyArrayBuffer(source)) return new Uint8Array(source);
  throw new TypeError(`WebAssembly.${api}(): Argument 0 must be a buffer source`);
}

function compileAs(api, source, options, object = Object.create(Module.prototype)) {
  const bytes = bytesOf(source, api);
  const failure = (name, message) => fail(name, name === 'CompileError' ? `WebAssembly.${api}(): ${message}` : message);
  if (!exports.compiles) throw failure('CompileError', 'Wasm code generation disallowed by embedder');
  const compiled = binding().compile(bytes, failure);
  const builtins = release.has('WasmStringBuiltins') ? [...options?.builtins ?? []].map(String) : [];
  if (builtins.includes('js-string')) require('internal/wasm/strings').supply(compiled.imports);
  return adopt(object, { kind: 'module', builtins, ...compiled });
}

class Module {
  constructor(bytes, ...[options]) { compileAs('Module', bytes, options, this); }

  static imports(object) {
    return [...moduleOf(object, 'Module.imports').imports].filter(({ supplied }) => supplied === undefined)
      .map(({ module, name, kind }) => ({ module, name, kind }));
  }

  static exports(object) {
    return Array.from(moduleOf(object, 'Module.exports').exports, ({ name, kind }) => ({ name, kind }));
  }

  static customSections(object, name) {
    const { sections } = moduleOf(object, 'Module.customSections');
    if (name === undefined) throw new TypeError('WebAssembly.Module.customSections(): Argument 1 is required');
    return [...sections(`${name}`)];
  }
}

// An imported function that has several results may give any iterable.
const spreading = (fn, count) => (...args) => {
  const results = [...fn(...args)];
  if (results.length !== count) throw new TypeError('multi-return length mismatch');
  return results;
};

// Gives what the binding takes for an import, or else throws what refuse gives for a reason.
function linkable({ kind, signature, results, type, mutable }, value, refuse) {
  if (kind === 'function') {
    if (typeof value !== 'function') throw refuse('function import requires a callable');
    if ((binding().signatureOf(value) || signature) !== signature) {
      throw refuse('imported function does not match the expected type');
    }
    return results > 1 ? spreading(value, results) : value;
  }
  if (states.get(value)?.kind === kind) return states.get(value).handle;
  if (kind === 'memory') throw refuse('memory import must be a WebAssembly.Memory object');
  if (kind === 'table') throw refuse('table import requires a WebAssembly.Table');
  if (kind === 'tag') throw refuse('tag import requires a WebAssembly.Tag');
  if (mutable) throw refuse('imported mutable global must be a WebAssembly.Global object');
  if (type >= TYPES.f64 && typeof value !== (type === TYPES.i64 ? 'bigint' : 'number')) {
    throw refuse('global import must be a number, valid Wasm reference, or WebAssembly.Global object');
  }
  return binding().newGlobal(type, false, value, fail);
}

function instantiateAs(api, { handle, imports, exports: exported }, given, object = Object.create(Instance.prototype)) {
  const prefix = `WebAssembly.${api}(): `;
  if (given !== undefined && !isObject(given)) throw new TypeError(`${prefix}Argument 1 must be an object`);
  const quoted = release.has('WasmQuotesImports');
  const separator = release.has('WasmImportErrorsSayError') ? ' error: ' : ': ';
  const about = (i, named) => {
    const { module, name } = imports[i];
    if (quoted) return `${prefix}Import #${i} "${module}"${named ? ` "${name}"` : ''}: `;
    return `${prefix}Import #${i} module="${module}"${named ? ` function="${name}"` : ''}${separator}`;
  };
  const values = imports.map(({ module, name, supplied }, i) => {
    if (supplied !== undefined) return supplied;
    if (given === undefined) throw new TypeError(`${prefix}Imports argument must be present and must be an object`);
    const holder = given[module];
    if (!isObject(holder)) throw new TypeError(`${about(i, false)}module is not an object or function`);
    return holder[name];
  });
  const link = (entry, i) => linkable(entry, values[i], (why) => fail('LinkError', about(i, true) + why));
  if (!release.has('WasmImportErrorsSayError')) {
    imports.forEach((entry, i) => entry.kind === 'memory' && link(entry, i));
  }
  const linked = imports.map(link);
  const made = binding().instantiate(handle, linked, (name, message) =>
    fail(name, name === 'LinkError' ? message.replace(/^(\d+):/, (_, i) => about(i, true)) : message));
  // An item is one object, under however many names it is imported and exported.
  const known = new Map();
  imports.forEach(({ kind, index }, i) => {
    if (kind === 'function' ? binding().signatureOf(values[i]) : states.has(values[i])) {
      known.set(kind + index, values[i]);
    } else if (kind === 'global') {
      known.set(kind + index, adopt(Object.create(Global.prototype), { kind, handle: linked[i] }));
    }
  });
  const result = Object.create(null);
  exported.forEach(({ name, kind, index }, i) => {
    if (!known.has(kind + index)) {
      const { prototype } = { memory: Memory, table: Table, global: Global }[kind] ?? Object;
      known.set(kind + index, kind === 'function' ? own(made[i], Function) :
        adopt(Object.create(prototype), { kind, handle: made[i] }));
    }
    result[name] = known.get(kind + index);
  });
  return adopt(object, { kind: 'instance', handle: Object.freeze(result) });
}

class Instance {
  constructor(object, ...[imports]) { instantiateAs('Instance', moduleOf(object, 'Instance'), imports, this); }

  get exports() { return handleOf(this, 'Instance', 'exports()'); }
}

function toIndex(value, subject) {
  const number = Math.trunc(+value);
  if (!Number.isFinite(number)) throw new TypeError(`WebAssembly.${subject} must be convertible to a valid number`);
  if (number < 0) throw new TypeError(`WebAssembly.${subject} must be non-negative`);
  if (number >= 2 ** 32) throw new TypeError(`WebAssembly.${subject} must be in the unsigned long range`);
  return number + 0;
}

// Gives the initial size, and the maximum or -1.
function limitsOf(descriptor, name, largestInitial, largest) {
  const read = (key, least, most) => {
    const subject = `${name}(): Property '${key}': value`;
    const size = toIndex(descriptor[key], subject);
    if (size < least) throw new RangeError(`WebAssembly.${subject} ${size} is below the lower bound ${least}`);
    if (size > most) throw new RangeError(`WebAssembly.${subject} ${size} is above the upper bound ${most}`);
    return size;
  };
  if (descriptor.initial === undefined) throw new TypeError(`WebAssembly.${name}(): Property 'initial': required`);
  const initial = read('initial', 0, largestInitial);
  return [initial, descriptor.maximum === undefined ? -1 : read('maximum', initial, largest)];
}

function checkDescriptor(descriptor, name) {
  if (isObject(descriptor)) return;
  throw new TypeError(`WebAssembly.${name}(): Argument 0 must be a ${name.toLowerCase()} descriptor`);
}

class Memory {
  constructor(descriptor) {
    checkDescriptor(descriptor, 'Memory');
    const limits = limitsOf(descriptor, 'Memory', PAGES, PAGES);
    if (descriptor.shared) throw require('internal/errors').unsupported('A shared WebAssembly.Memory');
    adopt(this, { kind: 'memory', handle: binding().newMemory(...limits, fail) });
  }

  grow(pages) {
    const handle = handleOf(this, 'Memory', 'grow()');
    const before = binding().growMemory(handle, toIndex(pages, 'Memory.grow(): Argument 0'));
    if (before < 0) throw new RangeError('WebAssembly.Memory.grow(): Maximum memory size exceeded');
    return before;
  }

  get buffer() {
    const buffer = own(binding().buffer(handleOf(this, 'Memory', 'buffer')), ArrayBuffer);
    hosts.set(buffer, UNCLONEABLE);
    return buffer;
  }
}

const askTable = (table, method, ...args) =>
  binding().askTable(handleOf(table, 'Table', `${method}()`), method, ...args);
const orDefault = (table, given) => (given.length > 0 || !askTable(table, 'holdsFunctions') ? given[0] : null);

function tableIndex(table, value, method) {
  const index = toIndex(value, `Table.${method}(): Argument 0`);
  const size = askTable(table, 'size');
  if (index < size) return index;
  const type = askTable(table, 'holdsFunctions') ? 'funcref' : 'externref';
  throw new RangeError(`WebAssembly.Table.${method}(): invalid address ${index} in ${type} table of size ${size}`);
}

class Table {
  constructor(descriptor, ...fill) {
    checkDescriptor(descriptor, 'Table');
    const element = TYPES[descriptor.element];
    if (!(element <= TYPES.anyfunc)) {
      throw new TypeError("WebAssembly.Table(): Descriptor property 'element' must be a WebAssembly reference type");
    }
    const [initial, maximum] = limitsOf(descriptor, 'Table', TABLE_ENTRIES, 2 ** 32 - 1);
    adopt(this, { kind: 'table', handle: binding().newTable(element, maximum, fail) });
    askTable(this, 'grow', orDefault(this, fill[0] === undefined ? [] : fill), initial);
  }

  get length() { return askTable(this, 'size'); }

  grow(delta, ...fill) {
    const count = toIndex(delta, 'Table.grow(): Argument 0');
    const fits = askTable(this, 'size') + count <= TABLE_ENTRIES;
    const before = fits ? askTable(this, 'grow', orDefault(this, fill), count) : -1;
    if (before < 0) throw new RangeError(`WebAssembly.Table.grow(): failed to grow table by ${count}`);
    return before;
  }

  set(index, ...value) { askTable(this, 'set', tableIndex(this, index, 'set'), orDefault(this, value)); }

  get(index) { return askTable(this, 'get', tableIndex(this, index, 'get')); }
}

class Global {
  constructor(descriptor, ...[value]) {
    checkDescriptor(descriptor, 'Global');
    const { mutable, value: name } = descriptor;
    if (!(name in TYPES)) {
      throw new TypeError("WebAssembly.Global(): Descriptor property 'value' must be a WebAssembly type");
    }
    const zeros = { i64: 0n, externref: undefined, anyfunc: null };
    const initial = value === undefined ? (name in zeros ? zeros[name] : 0) : value;
    adopt(this, { kind: 'global', handle: binding().newGlobal(TYPES[name], !!mutable, initial, fail) });
  }

  valueOf() { return binding().getGlobal(handleOf(this, 'Global', 'valueOf()')); }

  get value() { return binding().getGlobal(handleOf(this, 'Global', 'value')); }

  set value(value) {
    if (binding().setGlobal(handleOf(this, 'Global', 'value'), value)) return;
    throw new TypeError("set WebAssembly.Global.value: Can't set the value of an immutable global.");
  }
}

// V8 compiles on another thread, so its answer comes in a later turn of the loop.
const later = (compute) => new Promise((resolve) => {
  const settled = (async () => compute())();
  settled.catch(() => {});
  binding().post(() => resolve(settled));
});

const WebAssembly = {
  compile: (bytes, ...[options]) => later(() => compileAs('compile', bytes, options)),
  validate(bytes, ...[options]) {
    const checked = bytesOf(bytes, 'validate');
    try {
      return !!compileAs('validate', checked, options);
    } catch {
      return false;
    }
  },
  async instantiate(source, ...[imports, options]) {
    if (states.get(source)?.kind === 'module') return instantiateAs('instantiate', states.get(source), imports);
    const compiled = await later(() => compileAs('instantiate', source, options));
    return { module: compiled, instance: instantiateAs('instantiate', states.get(compiled), imports) };
  },
};
for (const name of ['compileStreaming', 'instantiateStreaming']) {
  WebAssembly[name] = require('internal/unsupported').refusal(`WebAssembly.${name}`, { rejects: true });
}

const tag = (object, value) => Object.defineProperty(object, Symbol.toStringTag, { value, configurable: true });
for (const [name, made] of Object.entries({ Module, Instance, Table, Memory, Global, ...errors })) {
  Object.defineProperty(WebAssembly, name, hidden(made));
  if (name in errors) continue;
  tag(made.prototype, `WebAssembly.${name}`);
  for (const holder of [made, made.prototype]) {
    const members = Object.getOwnPropertyNames(holder).filter((key) => key === 'length' ? holder !== made :
      !['constructor', 'name', 'prototype'].includes(key));
    for (const key of members) Object.defineProperty(holder, key, { enumerable: true });
  }
}

if (release.has('SourcePhaseImports')) {
  class AbstractModuleSource {
    constructor() { throw new TypeError('Illegal constructor'); }

    get [Symbol.toStringTag]() { return states.get(this)?.kind === 'module' ? 'WebAssembly.Module' : undefined; }
  }
  Object.setPrototypeOf(Module.prototype, AbstractModuleSource.prototype);
}

exports.unpack = ([bytes, builtins]) => new Module(bytes, { builtins });
// A context may forbid compiling.
Object.assign(exports, { WebAssembly: tag(WebAssembly, 'WebAssembly'), fail, compiles: true });
