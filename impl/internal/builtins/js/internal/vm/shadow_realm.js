// ShadowRealm: a context with a module cache of its own, to and from which only primitives and wrapped functions pass.
// Each context runs its own copy of this file, whose exports are its side of the boundary.
const {
  ArrayPrototypeMap, ObjectDefineProperty, ObjectHasOwn, Promise, PromisePrototypeThen, ReflectApply, String, TypeError,
  globalThis,
} = primordials;
const { defineLazy } = require('internal/bootstrap/lazy');
const indirectEval = globalThis.eval;

// The parts of the web platform that Node gives a ShadowRealm, as far as gonode has them.
const GLOBALS = {
  'internal/url': ['URL', 'URLSearchParams'],
  'internal/dom_exception': ['DOMException'],
  'internal/abort': ['AbortController', 'AbortSignal'],
  'internal/event_target': ['Event', 'EventTarget', 'CustomEvent'],
  'internal/encoding': ['TextEncoder', 'TextDecoder'],
};

const isPrimitive = (value) => value === null || (typeof value !== 'object' && typeof value !== 'function');
const describe = (value) => (isPrimitive(value) ? String(value) : require('internal/util/types').isNativeError(value) ?
  primordials.ErrorPrototypeToString(value) : '#<Object>');

function checkPassable(value, show) {
  if (!isPrimitive(value) && typeof value !== 'function') throw new TypeError(`${show(value)} is not a function`);
  return value;
}

// Makes a value of the other side usable on this one.
function receive(value, other) {
  if (isPrimitive(checkPassable(value, primordials.ObjectPrototypeToString))) return value;
  const send = (argument) => other.receive(checkPassable(argument, describe), exports);
  const { wrapped } = {
    wrapped(...args) {
      const sent = ArrayPrototypeMap(args, send);
      const receiver = send(this);
      return receive(guarded('WrappedFunction threw', () => ReflectApply(value, receiver, sent)), other);
    },
  };
  guarded('Cannot wrap target callable', () => {
    const { name } = value;
    const length = ObjectHasOwn(value, 'length') ? value.length : 0;
    const count = typeof length === 'number' && length > 0 ? primordials.MathTrunc(length) : 0;
    ObjectDefineProperty(wrapped, 'length', { __proto__: null, value: count });
    ObjectDefineProperty(wrapped, 'name', { __proto__: null, value: typeof name === 'string' ? name : '' });
  });
  return wrapped;
}

// No exception crosses the boundary.
function guarded(what, action) {
  try {
    return action();
  } catch (error) {
    throw new TypeError(`${what} (${describe(error)})`);
  }
}

class ShadowRealm {
  #inside;

  constructor() {
    const { controls } = require('internal/vm/context').Context.create(null, {});
    this.#inside = controls.require('internal/vm/shadow_realm');
    this.#inside.furnish(controls.global);
  }

  evaluate(sourceText) {
    const inside = this.#inside;
    if (typeof sourceText !== 'string') throw new TypeError('Invalid value used as source text');
    new (require('internal/vm/code').Code)(sourceText, 'script', {}, ''); // Its SyntaxError is of this side.
    return receive(guarded('ShadowRealm evaluate threw', () => inside.evaluate(sourceText)), inside);
  }

  importValue(specifier, exportName) {
    const inside = this.#inside;
    const [request, name] = [`${specifier}`, `${exportName}`];
    return new Promise((resolve, reject) => {
      const take = (namespace) => {
        if (!(name in namespace)) {
          throw new TypeError(`The requested module '${request}' does not provide an export named '${name}'`);
        }
        resolve(receive(namespace[name], inside));
      };
      const refuse = (error) => { throw new TypeError(`Cannot import in ShadowRealm (${describe(error)})`); };
      PromisePrototypeThen(PromisePrototypeThen(inside.load(request), take, refuse), undefined, reject);
    });
  }
}
ObjectDefineProperty(ShadowRealm.prototype, Symbol.toStringTag, { value: 'ShadowRealm', configurable: true });

let evaluator;

Object.assign(exports, {
  ShadowRealm,
  receive,
  furnish(global) {
    defineLazy(global, 'console', () => require('internal/console'), false);
    for (const [id, names] of Object.entries(GLOBALS)) {
      for (const name of names) defineLazy(global, name, () => require(id)[name], false);
    }
  },
  // Evaluated code imports as the script that evaluates it does: relative to the working folder.
  evaluate(text) {
    const { compile, current } = internalBinding('vm');
    const referrer = `${process.cwd()}/`;
    evaluator ??= current.run(compile('(run, text) => run(text)', 'ShadowRealm', referrer, 0, 0, null, false));
    return evaluator(indirectEval, text);
  },
  load: (specifier) => require('internal/modules/esm/loader').importDynamically(`${process.cwd()}/`, specifier),
});
