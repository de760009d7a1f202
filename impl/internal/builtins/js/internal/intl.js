// The global Intl. It holds only what needs no locale data, and the rest is absent so that feature tests work.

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

exports.Intl = Object.defineProperties({}, {
  Segmenter: { configurable: true, writable: true, value: Segmenter },
  [Symbol.toStringTag]: { configurable: true, value: 'Intl' },
});
