// Dates as American English writes them, in the usual combinations of fields.
const { Options } = require('internal/intl/options');
const { zoneAt } = internalBinding('intl');

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const FULL_DAY = internalBinding('release').has('MidnightIsHourZero') ? 'h23' : 'h24';
const NUMBERS = 'numeric 2-digit';
const NAMES = 'long short narrow';
const FIELDS = {
  weekday: NAMES, year: NUMBERS, month: `${NUMBERS} ${NAMES}`, day: NUMBERS, hour: NUMBERS, minute: NUMBERS,
  second: NUMBERS,
};
const DATE = { year: 'numeric', month: 'numeric', day: 'numeric' };
const TIME = { hour: 'numeric', minute: 'numeric', second: 'numeric' };
const STYLES = {
  dateStyle: {
    full: { ...DATE, month: 'long', weekday: 'long' }, long: { ...DATE, month: 'long' },
    medium: { ...DATE, month: 'short' }, short: { ...DATE, year: '2-digit' },
  },
  timeStyle: {
    full: { ...TIME, timeZoneName: 'long' }, long: { ...TIME, timeZoneName: 'short' }, medium: TIME,
    short: { ...TIME, second: undefined },
  },
};

const hasDate = (f) => f.weekday ?? f.year ?? f.month ?? f.day;
const hasTime = (f) => f.hour ?? f.minute ?? f.second;
const two = (n) => `${n % 100}`.padStart(2, '0');
const numeric = (n, form) => form && (form === '2-digit' ? two(n) : `${n}`);
const named = (name, form) => form && name.slice(0, { short: 3, narrow: 1 }[form]);
const join = (separator, ...parts) => parts.filter(Boolean).join(separator);

function fieldsOf(method, options) {
  const fields = { timeZoneName: options.choice('timeZoneName', 'short long', '*') };
  for (const name of Object.keys(FIELDS)) fields[name] = options.choice(name, FIELDS[name]);
  const styles = Object.keys(STYLES).map((name) => STYLES[name][options.choice(name, 'full long medium short')]);
  if (styles[0] ?? styles[1]) {
    if (Object.values(fields).some(Boolean)) throw new TypeError('Invalid option : option');
    if (method === 'toLocaleDateString' && styles[1]) throw new TypeError('Invalid option : timeStyle');
    if (method === 'toLocaleTimeString' && styles[0]) throw new TypeError('Invalid option : dateStyle');
    return { ...styles[0], ...styles[1] };
  }
  if (method === 'toLocaleDateString') return hasDate(fields) ? fields : { ...fields, ...DATE };
  if (method === 'toLocaleTimeString') return hasTime(fields) ? fields : { ...fields, ...TIME };
  return hasDate(fields) ?? hasTime(fields) ? fields : { ...fields, ...DATE, ...method === 'toLocaleString' && TIME };
}

function dateText(shown, { weekday, year, month, day }, options) {
  if (year && day && !month || weekday && (year ?? month ?? day) && !(month && day)) {
    throw options.refusal('this choice of weekday, year, month and day');
  }
  if (shown.getUTCFullYear() < 1) throw options.refusal('a date before the year 1');
  const [y, d] = [numeric(shown.getUTCFullYear(), year), numeric(shown.getUTCDate(), day)];
  const m = shown.getUTCMonth();
  const date = NAMES.includes(month) ? join(d ? ', ' : ' ', join(' ', named(MONTHS[m], month), d), y) :
    join('/', numeric(m + 1, month), d, y);
  return join(', ', named(WEEKDAYS[shown.getUTCDay()], weekday), date);
}

function timeText(shown, { hour, minute, second }, options) {
  if (!minute && second || !hour && !second) throw options.refusal('this choice of hour, minute and second');
  let cycle = options.choice('hourCycle', 'h12 h23 h24', 'h11') ?? 'h12';
  const twelve = options.get('hour12');
  if (twelve !== undefined) cycle = twelve ? 'h12' : FULL_DAY;
  const hours = shown.getUTCHours();
  const h = cycle === 'h12' ? numeric(hours % 12 || 12, hour) : hour && two(cycle === 'h24' ? hours || 24 : hours);
  const clock = join(':', h, minute && two(shown.getUTCMinutes()), second && two(shown.getUTCSeconds()));
  return hour && cycle === 'h12' ? `${clock} ${hours < 12 ? 'AM' : 'PM'}` : clock;
}

// Only the zones of the United States have short names.
function zoneText([offset, abbreviation, name], form, options) {
  if (form === 'long' && !name || offset % 60000) throw options.refusal(`the name of the zone ${abbreviation}`);
  if (form === 'long') return name;
  if (name && offset <= 0 && abbreviation !== 'WET') return abbreviation;
  const minutes = Math.abs(offset / 60000);
  const size = join(':', `${Math.floor(minutes / 60)}`, minutes % 60 && two(minutes % 60));
  return offset ? `GMT${offset < 0 ? '-' : '+'}${size}` : 'GMT';
}

// The method is one of Date's, or "DateTimeFormat".
exports.format = (method, moment, locales, given) => {
  if (Number.isNaN(moment)) return 'Invalid Date';
  const options = new Options(`${method === 'DateTimeFormat' ? 'Intl' : 'Date.prototype'}.${method}`, locales, given);
  options.only({ calendar: 'gregory', numberingSystem: 'latn', era: '', dayPeriod: '', fractionalSecondDigits: '' });
  const name = options.get('timeZone');
  const zone = zoneAt(moment, name === undefined ? '' : `${name}`.replace(/^utc$/i, 'UTC') || ' ');
  if (zone.length === 0) {
    if (/^[+-]|^[a-z]|^[A-Z]+\/[A-Z_]+$/.test(name)) throw options.refusal(`the time zone ${name}`);
    throw new RangeError(`Invalid time zone specified: ${name}`);
  }
  const fields = fieldsOf(method, options);
  const shown = new Date(moment + zone[0]);
  const date = hasDate(fields) && dateText(shown, fields, options);
  const time = join(' ', hasTime(fields) && timeText(shown, fields, options),
    fields.timeZoneName && zoneText(zone, fields.timeZoneName, options));
  const bareWeekday = fields.weekday && !fields.day;
  if (time && bareWeekday && (!fields.minute || !fields.hour || fields.timeZoneName)) {
    throw options.refusal('this choice of fields after a weekday');
  }
  return join(fields.month === 'long' ? ' at ' : bareWeekday ? ' ' : ', ', date, time);
};
