// A vm context is a scope of its own inside this realm. Its code runs in a with statement (see syntax/context.go)
// over a proxy that claims every name, so that no lookup reaches the real global object.
const { Code } = require('internal/vm/code');
const { helpersName } = internalBinding('vm');

// What V8 gives every context, as far as goja and the release have it.
const LANGUAGE = `Object Function Array Number parseFloat parseInt Infinity NaN undefined Boolean String Symbol Date
  Promise RegExp Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError JSON Math
  ArrayBuffer Uint8Array Int8Array Uint16Array Int16Array Uint32Array Int32Array BigUint64Array BigInt64Array
  Uint8ClampedArray Float16Array Float32Array Float64Array DataView Map BigInt Set Iterator WeakMap WeakSet Proxy
  Reflect FinalizationRegistry WeakRef decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape eval
  isFinite isNaN SuppressedError DisposableStack AsyncDisposableStack SharedArrayBuffer Atomics`
  .split(/\s+/).filter((name) => name in globalThis);

// V8's own console writes only to an inspector.
const CONSOLE = `debug error info log warn dir dirxml table trace group groupCollapsed groupEnd clear count countReset
  assert profile profileEnd time timeLog timeEnd timeStamp`.split(/\s+/);

const realGlobal = globalThis;
const realEval = globalThis.eval;
const hidden = (value) => ({ value, writable: true, configurable: true });
const language = Object.fromEntries(LANGUAGE.map((name) => {
  const value = realGlobal[name];
  return [name, Object(value) === value ? hidden(value) : { value, configurable: true }];
}));

const holderOf = (extensions, name) => extensions.findLast((extension) => name in extension);

// The global object shows the sandbox, and behind it the built-ins and the variables that have no value yet.
function globalOver(sandbox, behind) {
  const global = new Proxy(sandbox, {
    has: (_, key) => key in sandbox || key in behind,
    get(_, key) {
      const value = key in sandbox ? sandbox[key] : behind[key];
      return value === sandbox ? global : value;
    },
    set: (_, key, value) => Object.getOwnPropertyDescriptor(behind, key)?.writable !== false &&
      Reflect.set(sandbox, key, value),
    deleteProperty: (_, key) => Reflect.deleteProperty(sandbox, key) && Reflect.deleteProperty(behind, key),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(sandbox, key) ??
      (Object.isExtensible(sandbox) ? Reflect.getOwnPropertyDescriptor(behind, key) : undefined),
    ownKeys: () => [...new Set([...Object.isExtensible(sandbox) ? Reflect.ownKeys(behind) : [],
      ...Reflect.ownKeys(sandbox)])],
  });
  return global;
}

class Context {
  #behind = Object.defineProperties({}, language);
  #variables = new Set();
  // The accessors of each top-level let, const and class, which live in the script that declared them.
  #lexicals = new Map();
  #evaluates;
  #eval;

  // Without a sandbox, the global object is an ordinary one.
  constructor(sandbox, { evaluates }) {
    this.sandbox = sandbox ?? this.#behind;
    this.global = sandbox ? globalOver(sandbox, this.#behind) : this.#behind;
    this.#evaluates = evaluates;
    this.#eval = (text) => (typeof text === 'string' || !evaluates ? this.#evaluate(text) : text);
    const context = this;
    function Function(...parts) {
      const body = parts.pop() ?? '';
      return context.#evaluate(`(function anonymous(${parts.join()}\n) {\n${body}\n})`);
    }
    Function.prototype = primordials.Function.prototype;
    Object.defineProperties(this.#behind, {
      globalThis: hidden(this.global),
      console: hidden(Object.fromEntries(CONSOLE.map((name) => [name, () => {}]))),
      eval: hidden(this.#eval),
      Function: hidden(Function),
    });
  }

  #evaluate(text) {
    if (!this.#evaluates) throw new EvalError('Code generation from strings disallowed for this context');
    return this.run(new Code(text, null, {}, ''));
  }

  #declare(variables, lexicals) {
    const isVariable = (name) => this.#variables.has(name) && !internalBinding('release').has('ContextLetShadowsVar');
    const taken = variables.find((name) => this.#lexicals.has(name)) ??
      lexicals.find(([name]) => this.#lexicals.has(name) || isVariable(name))?.[0];
    if (taken !== undefined) throw new SyntaxError(`Identifier '${taken}' has already been declared`);
    for (const name of variables) {
      this.#variables.add(name);
      if (!(name in this.#behind)) this.#behind[name] = undefined;
    }
    for (const [name, get, set] of lexicals) this.#lexicals.set(name, { get, set });
  }

  run(code, extensions = []) {
    const { global } = this;
    let strict = false;
    let probed;
    const undeclared = (name) => new ReferenceError(`${name} is not defined`);
    const scope = new Proxy({}, {
      has: (_, name) => name !== helpersName,
      get: (_, name) => {
        if (name === Symbol.unscopables) return undefined;
        const holder = holderOf(extensions, name);
        if (holder) return holder[name];
        if (this.#lexicals.has(name)) return this.#lexicals.get(name).get();
        if (name !== probed && !(name in global)) throw undeclared(name);
        const value = global[name];
        // Only the real function evaluates in its caller's scope.
        return name === 'eval' && value === this.#eval && this.#evaluates ? realEval : value;
      },
      set: (_, name, value) => {
        const holder = holderOf(extensions, name);
        if (holder) return Reflect.set(holder, name, value);
        if (this.#lexicals.has(name)) this.#lexicals.get(name).set(value);
        else if (strict && !(name in global)) throw undeclared(name);
        else return Reflect.set(global, name, value);
        return true;
      },
      deleteProperty: (_, name) => !this.#lexicals.has(name) && Reflect.deleteProperty(global, name),
    });
    return code.compiled.scoped()(scope).call(global, {
      declare: (isStrict, variables, lexicals) => {
        strict = isStrict;
        this.#declare(variables, lexicals);
      },
      receiver: (value) => (value === realGlobal ? global : value),
      indirect: (value) => (value === realEval ? this.#eval : value),
      probe: (name) => { probed = name; },
      probed: (type) => {
        probed = undefined;
        return type;
      },
    });
  }
}

// Runs code with the properties of some objects in front of the real globals.
function runExtended(code, extensions) {
  const same = (value) => value;
  const scope = new Proxy({}, {
    has: (_, name) => holderOf(extensions, name) !== undefined,
    get: (_, name) => holderOf(extensions, name)?.[name],
    set: (_, name, value) => Reflect.set(holderOf(extensions, name), name, value),
  });
  return code.compiled.scoped()(scope)({ declare: same, receiver: same, indirect: same, probe: same, probed: same });
}

module.exports = { Context, runExtended };
