// console.table.

const { inspect } = require('internal/util/inspect');
const { kindOf, previewIterator } = internalBinding('types');
const { width } = internalBinding('strings');

function draw(columns) {
  const height = Math.max(...columns.map((cells) => cells.length));
  const widths = columns.map((cells) => cells.reduce((widest, cell) => Math.max(widest, width(cell)), 0));
  const rule = (left, middle, right) => left + widths.map((n) => '─'.repeat(n + 2)).join(middle) + right;
  const pad = (cell, column) => cell + ' '.repeat(widths[column] - width(cell));
  const rows = Array.from({ length: height }, (_, row) =>
    `│ ${columns.map((cells, column) => pad(cells[row] ?? '', column)).join(' │ ')} │`);
  return [rule('┌', '┬', '┐'), rows[0], rule('├', '┼', '┤'), ...rows.slice(1), rule('└', '┴', '┘')].join('\n');
}

function collectionColumns(items, paired, show) {
  const index = ['(iteration index)', ...items.map((_, i) => show(i))];
  if (!paired) return [index, ['Values', ...items.map(show)]];
  return [index, ['Key', ...items.map((pair) => show(pair[0]))], ['Values', ...items.map((pair) => show(pair[1]))]];
}

function recordColumns(data, wanted, show) {
  const index = Object.keys(data);
  const named = { __proto__: null };
  const values = ['Values'];
  index.forEach((key, row) => {
    const record = data[key];
    const primitive = Object(record) !== record;
    if (primitive && !wanted) {
      values[row + 1] = show(record);
      return;
    }
    for (const name of wanted ?? Object.keys(record)) {
      named[name] ??= [String(name)];
      if (!primitive && Object.hasOwn(record, name)) named[name][row + 1] = show(record[name]);
    }
  });
  return [['(index)', ...index], ...Object.values(named), ...(values.length > 1 ? [values] : [])];
}

function renderTable(data, wanted, inspectOptions) {
  function show(value) {
    const wide = value !== null && typeof value === 'object' && !Array.isArray(value) && !ArrayBuffer.isView(value) &&
      Object.keys(value).length > 2;
    return inspect(value, { depth: wide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity, ...inspectOptions });
  }
  const kind = kindOf(data);
  if (kind === 'Map' || kind === 'Set') return draw(collectionColumns([...data], kind === 'Map', show));
  if (kind === 'MapIterator' || kind === 'SetIterator') {
    const { items, paired } = previewIterator(data);
    return draw(collectionColumns(items, paired && kind === 'MapIterator', show));
  }
  return draw(recordColumns(data, wanted, show));
}

module.exports = { renderTable };
