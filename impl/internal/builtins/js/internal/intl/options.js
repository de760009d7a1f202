// Reads the locales and options of a toLocale method. What gonode has no data for is refused, never ignored.
const { unsupported } = require('internal/errors');

const LANGUAGE_TAG = new RegExp('^([a-z]{2,3}|[a-z]{5,8})(-[a-z]{4})?(-[a-z]{2}|-\\d{3})?' +
  '(-[a-z\\d]{5,8}|-\\d[a-z\\d]{3})*(-[a-wyz\\d](-[a-z\\d]{2,8})+)*(-x(-[a-z\\d]{1,8})+)?$', 'i');
const AMERICAN = /^en(-us)?$/;

class Options {
  #method;
  #given;

  // `served` matches the locales for which the method is right, in lower case.
  constructor(method, locales, given, served = AMERICAN) {
    if (locales === null) throw new TypeError('Incorrect locale information provided');
    if (given === null) throw new TypeError(`${method} called on null or undefined`);
    this.#method = method;
    this.#given = Object(given ?? { __proto__: null });
    const tags = typeof locales === 'string' ? [locales] : Array.from(locales ?? [], String);
    if (!tags.every((tag) => LANGUAGE_TAG.test(tag))) throw new RangeError('Incorrect locale information provided');
    // No locale is called "default", so asking for it gives the default one.
    this.locale = tags.find((tag) => tag !== 'default')?.toLowerCase() ?? 'en-us';
    if (!served.test(this.locale)) throw this.refusal(`the locale ${tags[0]}`);
  }

  refusal(what) { return unsupported(`${this.#method} with ${what}`); }

  get(name) { return this.#given[name]; }

  // Each list holds values with spaces between them: those that gonode serves, and the other valid ones.
  choice(name, served, others = '') {
    const given = this.#given[name];
    if (given === undefined) return undefined;
    const value = `${given}`;
    if (served.split(' ').includes(value)) return value;
    if (others === '*' || others.split(' ').includes(value)) throw this.refusal(`${name}: ${value}`);
    throw new RangeError(`Value ${value} out of range for ${this.#method} options property ${name}`);
  }

  number(name, least, most) {
    if (this.#given[name] === undefined) return undefined;
    const value = Number(this.#given[name]);
    if (!(value >= least && value <= most)) throw new RangeError(`${name} value is out of range.`);
    return Math.floor(value);
  }

  // Takes each option with its default value, and refuses any other.
  only(defaults) {
    for (const name of Object.keys(defaults)) this.choice(name, defaults[name], '*');
  }
}

module.exports = { Options };
