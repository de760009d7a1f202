// Words an uncaught exception as Node does on standard error.
const { ArrayPrototypeJoin, ArrayPrototypeMap, MathMax, String } = primordials;
const errors = internalBinding('errors');
const options = internalBinding('options');

const isObject = (value) => typeof value === 'function' || (typeof value === 'object' && value !== null);

function show(value) {
  if (!isObject(value)) return typeof value === 'symbol' ? '' : String(value);
  const { inspect } = require('internal/util/inspect');
  try {
    return inspect(value, { customInspect: false, depth: MathMax(inspect.defaultOptions.depth, 5) });
  } catch {
    return `${value.stack}`;
  }
}

function excerpt(value, fromPromise) {
  const arrow = errors.arrow(value, !fromPromise);
  if (arrow === '' || !process.sourceMapsEnabled) return arrow;
  return require('internal/source_map').excerpt(errors.origin(value, !fromPromise)) ?? arrow;
}

function whereThrown(value) {
  if (options.get('--trace-uncaught')) {
    const lines = ArrayPrototypeMap(errors.thrownAt(value), (site) => `    at ${site}\n`);
    return `Thrown at:\n${ArrayPrototypeJoin(lines, '')}\n`;
  }
  return isObject(value) ? '' : '(Use `node --trace-uncaught ...` to show where the exception was thrown)\n';
}

// fromPromise says that the value comes from a rejection, whose excerpt shows where an error was made.
exports.describe = (value, fromPromise) => {
  const arrow = excerpt(value, fromPromise);
  let head = arrow;
  if (arrow !== '') head = errors.isError(value) ? `${arrow}\n` : `\n${arrow}`;
  const footer = options.get('--extra-info-on-fatal-exception') === false ? '' : `\nNode.js ${process.version}\n`;
  return `${head}${show(value)}\n${whereThrown(value)}${footer}`;
};
