// Numbers as American English writes them: plain, as a percentage or as money.
const { Options } = require('internal/intl/options');

// Each currency's sign, and its digits after the point.
const CURRENCIES = {
  __proto__: null, AUD: ['A$', 2], BRL: ['R$', 2], CAD: ['CA$', 2], CNY: ['CN¥', 2], EUR: ['€', 2],
  GBP: ['£', 2], INR: ['₹', 2], JPY: ['¥', 0], KRW: ['₩', 0], MXN: ['MX$', 2], USD: ['$', 2],
};

function currencyOf(options) {
  if (options.get('currency') === undefined) throw new TypeError('Currency code is required with currency style.');
  const code = `${options.get('currency')}`;
  if (!/^[a-z]{3}$/i.test(code)) throw new RangeError(`Invalid currency code : ${code}`);
  if (!CURRENCIES[code.toUpperCase()]) throw options.refusal(`the currency ${code}`);
  return CURRENCIES[code.toUpperCase()];
}

// The least and the most digits: after the point, or else in all.
function precision(options, usual, usualMost) {
  const fewest = options.number('minimumSignificantDigits', 1, 21);
  const significant = options.number('maximumSignificantDigits', fewest ?? 1, 21);
  if (fewest || significant) return { least: fewest ?? 1, most: significant ?? 21, inAll: true };
  const least = options.number('minimumFractionDigits', 0, 100);
  const most = options.number('maximumFractionDigits', least ?? 0, 100) ?? Math.max(least ?? 0, usualMost);
  return { least: least ?? Math.min(usual, most), most, inAll: false };
}

// Gives the digits before and after the point. What is rounded, half away from zero, is the shortest decimal form.
function round(size, shift, { least, most, inAll }) {
  const [mantissa, exponent = mantissa.length - 1] =
    (typeof size === 'bigint' ? `${size}` : size.toExponential()).split('e');
  let point = size ? Number(exponent) + 1 + shift : 1;
  const kept = inAll ? most : point + most;
  const all = mantissa.replace('.', '').padEnd(kept + 1, '0');
  let digits = kept < 0 ? '' : `${BigInt(all.slice(0, kept)) + (all[kept] >= '5' ? 1n : 0n)}`.replace(/^0$/, '');
  if (size && digits.length > kept) point++;
  digits = '0'.repeat(Math.max(0, -point)) + digits.padEnd(point, '0');
  const fraction = digits.slice(Math.max(0, point)).replace(/0+$/, '').padEnd(inAll ? least - point : least, '0');
  return [digits.slice(0, Math.max(0, point)), fraction];
}

exports.format = (type, value, locales, given) => {
  const options = new Options(`${type}.prototype.toLocaleString`, locales, given);
  options.only({
    numberingSystem: 'latn', notation: 'standard', currencyDisplay: 'symbol', currencySign: 'standard',
    signDisplay: 'auto', roundingMode: 'halfExpand', roundingPriority: 'auto', roundingIncrement: '1',
    trailingZeroDisplay: 'auto',
  });
  const style = options.choice('style', 'decimal percent currency', 'unit');
  const grouped = options.choice('useGrouping', 'true false auto always', '*') && options.get('useGrouping');
  const percent = style === 'percent';
  const [symbol, cents] = style === 'currency' ? currencyOf(options) : [''];
  const width = options.number('minimumIntegerDigits', 1, 21) ?? 1;
  const digits = precision(options, cents ?? 0, cents ?? (percent ? 0 : 3));
  const negative = value < 0 || Object.is(value, -0);
  let text = Number.isNaN(value) ? 'NaN' : '∞';
  if (typeof value === 'bigint' || Number.isFinite(value)) {
    const [whole, fraction] = round(negative ? -value : value, percent ? 2 : 0, digits);
    text = whole.padStart(width, '0');
    if (grouped !== false) text = text.replace(/\B(?=(\d{3})+$)/g, ',');
    if (fraction) text += `.${fraction}`;
  }
  return `${negative ? '-' : ''}${symbol}${text}${percent ? '%' : ''}`;
};
