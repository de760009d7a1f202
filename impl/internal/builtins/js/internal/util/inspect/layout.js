// How inspect puts an object's entries on lines: all on one, one to a line, or in columns.

const {
  ArrayPrototypeJoin, ArrayPrototypePush, MathFloor, MathMax, MathMin, MathRound, MathSqrt, StringPrototypeIncludes,
  StringPrototypeRepeat,
} = primordials;
const { stripEscapes, width } = internalBinding('strings');

const SEPARATOR = ', ';
const spaces = (n) => StringPrototypeRepeat(' ', n);

function fitsOnLine({ options }, head, entries, reserved) {
  let length = reserved + entries.length;
  for (let i = 0; i < entries.length && length <= options.breakLength; i++) {
    length += (options.colors ? stripEscapes(entries[i]) : entries[i]).length;
  }
  return length <= options.breakLength && !StringPrototypeIncludes(head, '\n');
}

// columnCount aims at a block that looks square. It gives 1 if the entries are too wide or too uneven for columns.
function columnCount({ options, indent }, widths, entryCount) {
  let total = 0;
  let widest = 0;
  for (let i = 0; i < widths.length; i++) {
    total += widths[i] + SEPARATOR.length;
    widest = MathMax(widest, widths[i]);
  }
  const cell = widest + SEPARATOR.length;
  if (cell * 3 + indent >= options.breakLength || (total / cell <= 5 && widest > 6)) return 1;
  const slack = MathSqrt(cell - total / entryCount);
  const typical = MathMax(cell - 3 - slack, 1);
  // A character is about two and a half times as high as it is wide.
  const square = MathRound(MathSqrt(2.5 * typical * widths.length) / typical);
  return MathMin(square, MathFloor((options.breakLength - indent) / cell), options.compact * 4, 15);
}

function allNumeric(list, length) {
  for (let i = 0; i < length; i++) if (typeof list[i] !== 'number' && typeof list[i] !== 'bigint') return false;
  return true;
}

// inColumns gives the rows of a list. Numbers are set flush right. A closing "... more items" keeps its own row.
function inColumns(printer, entries, list) {
  const cellCount = entries.length > printer.maxItems ? entries.length - 1 : entries.length;
  const widths = [];
  for (let i = 0; i < cellCount; i++) ArrayPrototypePush(widths, width(entries[i]));
  const columns = columnCount(printer, widths, entries.length);
  if (columns <= 1) return entries;

  const columnWidths = [];
  for (let i = 0; i < cellCount; i++) columnWidths[i % columns] = MathMax(columnWidths[i % columns] ?? 0, widths[i]);
  const flushRight = list === undefined || allNumeric(list, entries.length);
  const rows = [];
  let row = '';
  for (let i = 0; i < cellCount; i++) {
    const padding = spaces(columnWidths[i % columns] - widths[i]);
    row += flushRight ? padding + entries[i] : entries[i];
    if ((i + 1) % columns !== 0 && i + 1 < cellCount) {
      row += flushRight ? SEPARATOR : SEPARATOR + padding;
    } else {
      ArrayPrototypePush(rows, row);
      row = '';
    }
  }
  if (cellCount < entries.length) ArrayPrototypePush(rows, entries[cellCount]);
  return rows;
}

// With `compact: true`, entries start on the line of the opening brace and the closing one ends the last.
function arrangeTightly(printer, { head, open, close }, entries) {
  const start = head === '' ? open : `${open} ${head}`;
  if (fitsOnLine(printer, head, entries, 0)) return `${start} ${ArrayPrototypeJoin(entries, SEPARATOR)} ${close}`;
  const newline = `\n${spaces(printer.indent + 2)}`;
  return `${start}${start.length === 1 ? ' ' : newline}${ArrayPrototypeJoin(entries, `,${newline}`)} ${close}`;
}

function arrange(printer, shape, entries, level, object) {
  const { compact } = printer.options;
  if (compact === true) return arrangeTightly(printer, shape, entries);
  const { head, open, close } = shape;
  const start = head === '' ? open : `${head} ${open}`;
  let rows = entries;
  if (typeof compact === 'number' && compact >= 1) {
    if (shape.list && entries.length > 6) rows = inColumns(printer, entries, object);
    // Only the innermost `compact` levels may share a line.
    const reserved = entries.length + printer.indent + open.length + head.length + 10;
    if (rows.length === entries.length && printer.lastOpened - level < compact &&
      fitsOnLine(printer, head, rows, reserved)) {
      const line = ArrayPrototypeJoin(rows, SEPARATOR);
      if (!StringPrototypeIncludes(line, '\n')) return `${start} ${line} ${close}`;
    }
  }
  const newline = `\n${spaces(printer.indent)}`;
  return `${start}${newline}  ${ArrayPrototypeJoin(rows, `,${newline}  `)}${newline}${close}`;
}

module.exports = { arrange };
