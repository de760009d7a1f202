// node:perf_hooks: the clock, marks and measures. Observers and histograms are not supported.

const { refusal } = require('internal/unsupported');
const { exposeInterface, kInspect, requireArguments, showFields } = require('internal/webidl');

const now = () => process.uptime() * 1000;
const timeOrigin = Date.now() - now();
let entries = [];

const FIELDS = ['name', 'entryType', 'startTime', 'duration', 'detail'];
const kFields = Symbol('fields');

class PerformanceEntry {
  constructor(name, entryType, startTime, duration, detail = null) {
    const copy = detail === null ? null : require('internal/thread/clone').structuredClone(detail);
    this[kFields] = { name: `${name}`, entryType, startTime, duration, detail: copy };
  }

  toJSON() { return { ...this[kFields] }; }

  [kInspect](depth, options) { return showFields(this, FIELDS, depth, options); }
}
for (const name of FIELDS) {
  Object.defineProperty(PerformanceEntry.prototype, name,
    { configurable: true, enumerable: true, get() { return this[kFields][name]; } });
}

class PerformanceMark extends PerformanceEntry {
  constructor(name, options = undefined) { super(name, 'mark', options?.startTime ?? now(), 0, options?.detail); }
}

class PerformanceMeasure extends PerformanceEntry {}

function record(entry) {
  entries.push(entry);
  return entry;
}

const matching = (type, name) => (entry) =>
  (type === undefined || entry.entryType === `${type}`) && (name === undefined || entry.name === `${name}`);
const select = (type, name) => entries.filter(matching(type, name)).sort((a, b) => a.startTime - b.startTime);

function clear(type, name) {
  entries = entries.filter((entry) => !matching(type, name)(entry));
}

// timeOf takes a time, or the name of a mark.
function timeOf(mark) {
  if (mark === undefined || typeof mark === 'number') return mark;
  const entry = entries.findLast(matching('mark', mark));
  if (entry) return entry.startTime;
  const { DOMException } = require('internal/dom_exception');
  throw new DOMException(`The "${mark}" performance mark has not been set`, 'SyntaxError');
}

class Performance {
  now() { return now(); }

  get timeOrigin() { return timeOrigin; }

  mark(name, options = undefined) {
    requireArguments(arguments, 'name');
    return record(new PerformanceMark(name, options));
  }

  measure(name, startOrOptions = undefined, endMark = undefined) {
    requireArguments(arguments, 'name');
    const { start, end = endMark, duration, detail } =
      typeof startOrOptions === 'object' ? startOrOptions ?? {} : { start: startOrOptions };
    const to = timeOf(end) ?? (start !== undefined && duration !== undefined ? timeOf(start) + duration : now());
    const from = timeOf(start) ?? (duration === undefined ? 0 : to - duration);
    return record(new PerformanceMeasure(name, 'measure', from, to - from, detail));
  }

  clearMarks(name = undefined) { clear('mark', name); }

  clearMeasures(name = undefined) { clear('measure', name); }

  getEntries() { return select(); }

  getEntriesByName(name, type = undefined) { return select(type, name); }

  getEntriesByType(type) { return select(type); }

  toJSON() { return { timeOrigin }; }
}
exposeInterface(Performance);

module.exports = { Performance, PerformanceEntry, PerformanceMark, PerformanceMeasure, performance: new Performance() };

for (const name of ['PerformanceObserver', 'monitorEventLoopDelay', 'createHistogram']) {
  module.exports[name] = refusal(`perf_hooks.${name}`);
}
