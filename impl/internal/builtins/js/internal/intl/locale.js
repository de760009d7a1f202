// The methods of the language that take a locale. Package intl sends each call here.
const { Options } = require('internal/intl/options');
const { changeCase, collator } = internalBinding('intl');

// The languages that sort as the root locale does.
const UNTAILORED = /^(en|de|fr(?!-ca)|it|nl|pt|id|ms)(-[a-z]{2})?$/;
const collators = { __proto__: null };
let last = {};

function collatorFor(locales, given) {
  const options = new Options('String.prototype.localeCompare', locales, given, UNTAILORED);
  options.only({ usage: 'sort', collation: 'default', caseFirst: 'false lower', ignorePunctuation: 'false' });
  const sensitivity = options.choice('sensitivity', 'base accent case variant') ?? 'variant';
  const numeric = Boolean(options.get('numeric'));
  return collators[sensitivity + numeric] ??= collator(sensitivity, numeric);
}

function onString(method, self, first, second, third) {
  if (self === undefined || self === null) {
    throw new TypeError(`String.prototype.${method} called on null or undefined`);
  }
  const text = `${self}`;
  if (method === 'localeCompare') {
    const other = `${first}`;
    if (third !== undefined || typeof second !== 'string') return collatorFor(second, third)(text, other);
    if (last.locale !== second) last = { locale: second, compare: collatorFor(second) };
    return last.compare(text, other);
  }
  const upper = method === 'toLocaleUpperCase';
  const language = new Options(`String.prototype.${method}`, first, undefined, /^/).locale.split('-')[0];
  if (['az', 'el', 'lt', 'tr'].includes(language)) return changeCase(text, language, upper);
  return upper ? primordials.StringPrototypeToUpperCase(text) : primordials.StringPrototypeToLowerCase(text);
}

const joining = new Set();

function onList(list, length, locales, options) {
  if (joining.has(list)) return '';
  joining.add(list);
  try {
    let text = '';
    for (let i = 0; i < length; i++) {
      const item = list[i];
      text += `${i > 0 ? ',' : ''}${item === undefined || item === null ? '' : item.toLocaleString(locales, options)}`;
    }
    return text;
  } finally {
    joining.delete(list);
  }
}

exports.call = (type, method, self, first, second, third) => {
  switch (type) {
    case 'String':
      return onString(method, self, first, second, third);
    case 'Array':
      self = primordials.ObjectPrototypeValueOf(self);
      return onList(self, Math.trunc(self.length), first, second);
    case 'Uint8Array':
      return onList(self, primordials.TypedArrayPrototypeGetLength(self), first, second);
    case 'Date':
      return require('internal/intl/date').format(method, primordials.DatePrototypeGetTime(self), first, second);
    default:
      return require('internal/intl/number').format(type, primordials[`${type}PrototypeValueOf`](self), first, second);
  }
};
