// Draws a diff, which comes aligned and marked, side by side. Whatever is long is folded or paged.
/* global h, table, paged, plural */
/* exported diffTable, longText */

const CONTEXT_LINES = 3;
const CONTEXT_CHARACTERS = 80;
const ROWS_AT_ONCE = 300;

// longText cuts text into blocks that the browser lays out only as they come into view.
function longText(text) {
  const blocks = text.match(/[^]{1,10000}(\n|$)|[^]{1,10000}/gu) ?? [];
  return blocks.length > 1 ? blocks.map((block) => h('span.block', block)) : text;
}

// fold returns a button that gives way to text.
function fold(label, text) {
  const unfold = ({ target }) => {
    const shown = h('span.unfolded', { tabindex: -1 }, longText(text));
    target.replaceWith(shown);
    shown.focus({ preventScroll: true });
  };
  return h('button.fold', { type: 'button', click: unfold }, label);
}

// abridged folds the middle of a long piece of a line.
function abridged(text, noun = 'equal character') {
  const characters = text.length > 4 * CONTEXT_CHARACTERS ? [...text] : [];
  if (characters.length <= 4 * CONTEXT_CHARACTERS) return text;
  const part = (...range) => characters.slice(...range).join('');
  return [
    part(0, CONTEXT_CHARACTERS),
    fold(`Show ${plural(characters.length - 2 * CONTEXT_CHARACTERS, noun)}`,
      part(CONTEXT_CHARACTERS, -CONTEXT_CHARACTERS)),
    part(-CONTEXT_CHARACTERS),
  ];
}

function changedCell(pieces, side, sign) {
  if (!pieces) return h('td');
  const line = h('span');
  const more = paged(line, pieces, (piece, i) =>
    (i % 2 && piece ? h('mark', abridged(piece, 'more character')) : h('span', abridged(piece))), ROWS_AT_ONCE);
  return h(`td.${side}`, { 'data-sign': sign }, line, !more.hidden && more);
}

// sameRows keeps a few lines next to each difference, and folds the rest.
function sameRows(text, first, last) {
  const lines = text.replace(/\n$/, '').split('\n');
  const row = (line) => h('tr', [0, 1].map(() => h('td', { 'data-sign': '' }, abridged(line))));
  const [from, to] = [first ? 0 : CONTEXT_LINES, lines.length - (last ? 0 : CONTEXT_LINES)];
  if (to - from <= CONTEXT_LINES) return lines.map(row);
  const folded = fold(`Show ${plural(to - from, 'equal line')}`, lines.slice(from, to).join('\n'));
  return [lines.slice(0, from).map(row), h('tr.folded', h('td', { colspan: 2 }, folded)), lines.slice(to).map(row)];
}

function diffTable(names, { rows, omitted }) {
  const element = table('diff', names, []);
  const before = rows[0]?.same?.match(/\n/g)?.length;
  const more = paged(element, rows, ({ same, left, right }, i) => h('tbody',
    i === 1 && before > 0 && h('tr.note', h('td', { colspan: 2 }, `▼ First difference, at line ${before + 1}`)),
    same ? sameRows(same, i === 0, i === rows.length - 1)
      : h('tr', changedCell(left, 'left', '−'), changedCell(right, 'right', '+'))), ROWS_AT_ONCE);
  return [element, more, omitted && h('p.muted', `Another ${plural(omitted, 'line')} differ: run.json has them.`)];
}
