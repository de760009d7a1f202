// How inspect shows primitive values and property keys.

const {
  ObjectIs, RegExpPrototypeExec, StringPrototypeIndexOf, StringPrototypeRepeat, StringPrototypeSlice,
  SymbolPrototypeToString,
} = primordials;
const { escape, isPlainKey, quote } = internalBinding('strings');
const release = internalBinding('release');

const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

// separateDigits groups digits by three, outwards from the decimal point.
function separateDigits(text) {
  const parts = RegExpPrototypeExec(/^(-?)(\d+)(?:\.(\d+))?$/, text);
  if (parts === null) return text;
  let whole = parts[2];
  for (let at = whole.length - 3; at > 0; at -= 3) {
    whole = `${StringPrototypeSlice(whole, 0, at)}_${StringPrototypeSlice(whole, at)}`;
  }
  const digits = parts[3] ?? '';
  let fraction = '';
  for (let at = 0; at < digits.length; at += 3) {
    fraction += (at === 0 ? '.' : '_') + StringPrototypeSlice(digits, at, at + 3);
  }
  return parts[1] + whole + fraction;
}

// A string too long for its line is broken after each of its newlines.
function showString({ options, indent, stylize }, whole) {
  const limit = options.maxStringLength ?? Infinity;
  const text = whole.length > limit ? StringPrototypeSlice(whole, 0, limit) : whole;
  const rest = whole.length > limit ? `... ${count(whole.length - limit, 'more character')}` : '';
  let shown = '';
  let start = 0;
  if (options.compact !== true && text.length > 16 && text.length > options.breakLength - indent - 4) {
    for (let end; (end = StringPrototypeIndexOf(text, '\n', start) + 1) > 0 && end < text.length; start = end) {
      shown += stylize(quote(StringPrototypeSlice(text, start, end)), 'string');
      shown += ` +\n${StringPrototypeRepeat(' ', indent + 2)}`;
    }
  }
  return shown + stylize(quote(StringPrototypeSlice(text, start)), 'string') + rest;
}

function showPrimitive(printer, value) {
  const type = value === null ? 'null' : typeof value;
  if (type === 'string') return showString(printer, value);
  let text = type === 'symbol' ? SymbolPrototypeToString(value) : `${value}`;
  if (printer.options.numericSeparator && (type === 'number' || type === 'bigint')) text = separateDigits(text);
  if (ObjectIs(value, -0)) text = '-0';
  return printer.stylize(type === 'bigint' ? `${text}n` : text, type);
}

function showKey({ stylize }, key, enumerable) {
  const bracketsMeanHidden = typeof key === 'symbol' || !enumerable ? release.has('InspectBracketsMeanHidden') : true;
  let name;
  if (typeof key === 'symbol') name = stylize(escape(SymbolPrototypeToString(key)), 'symbol');
  else if (key === '__proto__') return "['__proto__']";
  else if (!enumerable && !bracketsMeanHidden) name = escape(key);
  else name = isPlainKey(key) ? stylize(key, 'name') : stylize(quote(key), 'string');
  return enumerable && bracketsMeanHidden ? name : `[${name}]`;
}

module.exports = { count, showKey, showPrimitive };
