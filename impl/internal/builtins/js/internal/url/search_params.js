// URLSearchParams.

const { coded } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { exposeInterface, kInspect, requireArguments } = require('internal/webidl');
const { unescape } = require('querystring');
const { stripEscapes, wellFormed } = internalBinding('strings');

const text = (value) => wellFormed(`${value}`);
const inspect = (value, options) => require('internal/util/inspect').inspect(value, options);

// The form encoding leaves fewer characters alone than encodeURIComponent does.
const encode = (part) => encodeURIComponent(part)
  .replace(/[!'()~]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll('%20', '+');

function parseQuery(query) {
  return query.replace(/^\?/, '').split('&').filter(Boolean).map((field) => {
    const [name, ...value] = field.split('=');
    return [unescape(name, true), unescape(value.join('='), true)];
  });
}

function toPair(item) {
  const pair = typeof item !== 'string' && typeof item?.[Symbol.iterator] === 'function' ? Array.from(item, text) : [];
  if (pair.length !== 2) throw coded('ERR_INVALID_TUPLE');
  return pair;
}

function initialPairs(init) {
  if (init === undefined) return [];
  if (Object(init) !== init) return parseQuery(text(init));
  if ((init[Symbol.iterator] ?? undefined) === undefined) return Object.entries(init).map(toPair);
  if (typeof init[Symbol.iterator] !== 'function') throw coded('ERR_ARG_NOT_ITERABLE');
  return Array.from(init, toPair);
}

// An iterator reads the live list, so it sees changes made while it runs.
class ParamsIterator {
  #pairs;
  #pick;
  #index = 0;

  constructor(pairs, pick) {
    this.#pairs = pairs;
    this.#pick = pick;
  }

  next() {
    const pair = this.#pairs()[this.#index];
    if (pair === undefined) return { value: undefined, done: true };
    this.#index++;
    return { value: this.#pick(pair), done: false };
  }

  get [Symbol.toStringTag]() { return 'URLSearchParams Iterator'; }

  [kInspect](_, options) {
    const rest = this.#pairs().slice(this.#index).map((pair) => inspect(this.#pick(pair), options));
    return `URLSearchParams Iterator { ${rest.join(', ')} }`;
  }
}
Object.setPrototypeOf(ParamsIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));

const matching = (name, value) => {
  const wanted = [text(name), value === undefined ? undefined : text(value)];
  return (pair) => pair[0] === wanted[0] && (value === undefined || pair[1] === wanted[1]);
};

class URLSearchParams {
  #pairs;
  #onChange;

  constructor(init = undefined) {
    this.#pairs = initialPairs(init);
  }

  #store(pairs) {
    this.#pairs = pairs;
    this.#onChange?.(() => this.#serialise());
  }

  #serialise() { return this.#pairs.map(([name, value]) => `${encode(name)}=${encode(value)}`).join('&'); }

  get size() { return this.#pairs.length; }

  append(name, value) {
    requireArguments(arguments, 'name', 'value');
    this.#pairs.push([text(name), text(value)]);
    this.#store(this.#pairs);
  }

  delete(name, value = undefined) {
    requireArguments(arguments, 'name');
    const matches = matching(name, value);
    this.#store(this.#pairs.filter((pair) => !matches(pair)));
  }

  get(name) {
    requireArguments(arguments, 'name');
    return this.#pairs.find(matching(name))?.[1] ?? null;
  }

  getAll(name) {
    requireArguments(arguments, 'name');
    return this.#pairs.filter(matching(name)).map((pair) => pair[1]);
  }

  has(name, value = undefined) {
    requireArguments(arguments, 'name');
    return this.#pairs.some(matching(name, value));
  }

  set(name, value) {
    requireArguments(arguments, 'name', 'value');
    const matches = matching(name);
    const first = this.#pairs.findIndex(matches);
    const others = this.#pairs.filter((pair) => !matches(pair));
    others.splice(first < 0 ? others.length : first, 0, [text(name), text(value)]);
    this.#store(others);
  }

  sort() { this.#store(this.#pairs.sort(([a], [b]) => (a > b) - (a < b))); }

  entries() { return new ParamsIterator(() => this.#pairs, (pair) => [...pair]); }

  forEach(callback, thisArg = undefined) {
    validateFunction(callback, 'callback');
    for (const [name, value] of this.entries()) callback.call(thisArg, value, name, this);
  }

  keys() { return new ParamsIterator(() => this.#pairs, (pair) => pair[0]); }

  values() { return new ParamsIterator(() => this.#pairs, (pair) => pair[1]); }

  toString() { return this.#serialise(); }

  [kInspect](depth, options) {
    if (depth !== null && depth < 0) return options.stylize('[Object]', 'special');
    const entries = this.#pairs.map(([name, value]) => `${inspect(name, options)} => ${inspect(value, options)}`);
    const line = entries.join(', ');
    const body = stripEscapes(line).length > options.breakLength ? `\n  ${entries.join(',\n  ')} ` : ` ${line} `;
    return `${this.constructor.name} {${entries.length > 0 ? body : ''}}`;
  }

  // What a URL needs to keep its query and its searchParams in step.
  static {
    exports.attached = (query, onChange) => {
      const params = new this(query);
      params.#onChange = onChange;
      return params;
    };
    exports.reload = (params, query) => { params.#pairs = parseQuery(query); };
  }
}
exposeInterface(URLSearchParams);
Object.defineProperty(URLSearchParams.prototype, Symbol.iterator, {
  configurable: true, writable: true, value: URLSearchParams.prototype.entries,
});

exports.URLSearchParams = URLSearchParams;
