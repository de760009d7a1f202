// The global Intl. What gonode has no data for is absent, so that feature tests work.

const { unsupported } = require('internal/errors');
const { graphemes } = internalBinding('strings');

class Segments {
  #input;
  #parts = [];

  constructor(input) {
    this.#input = input;
    let index = 0;
    for (const length of graphemes(input)) {
      this.#parts.push({ segment: input.slice(index, index + length), index, input });
      index += length;
    }
  }

  containing(position = 0) {
    return position < this.#input.length ? this.#parts.findLast(({ index }) => index <= position) : undefined;
  }

  [Symbol.iterator]() { return this.#parts.values(); }
}

class Segmenter {
  constructor(_locales, { granularity = 'grapheme' } = {}) {
    if (granularity !== 'grapheme') throw unsupported(`Intl.Segmenter with granularity "${granularity}"`);
  }

  segment(input) { return new Segments(`${input}`); }

  resolvedOptions() { return { locale: 'en-US', granularity: 'grapheme' }; }
}

// Fake timers, such as Sinon's and Jest's, take this class for granted wherever there is an Intl.
function DateTimeFormat(locales = undefined, options = undefined) {
  if (!new.target) return new DateTimeFormat(locales, options);
  const settings = options && { ...options };
  const format = (date) => {
    const moment = date === undefined ? Date.now() : new Date(+date).getTime();
    if (Number.isNaN(moment)) throw new RangeError('Invalid time value');
    return require('internal/intl/date').format('DateTimeFormat', moment, locales, settings);
  };
  format(); // The constructor is what refuses bad options.
  Object.defineProperty(this, 'format', { configurable: true, value: format });
}
Object.defineProperty(DateTimeFormat.prototype, Symbol.toStringTag,
  { configurable: true, value: 'Intl.DateTimeFormat' });
for (const name of ['formatRange', 'formatRangeToParts', 'formatToParts', 'resolvedOptions']) {
  const value = require('internal/unsupported').refusal(`Intl.DateTimeFormat's ${name}`);
  Object.defineProperty(DateTimeFormat.prototype, name, { configurable: true, writable: true, value });
}

exports.Intl = Object.defineProperties({}, {
  DateTimeFormat: { configurable: true, writable: true, value: DateTimeFormat },
  Segmenter: { configurable: true, writable: true, value: Segmenter },
  [Symbol.toStringTag]: { configurable: true, value: 'Intl' },
});
