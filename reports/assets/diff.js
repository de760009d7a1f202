// Two texts side by side, with the lines and words that differ marked.
/* global h, table, plural */
/* exported diffTable, diffCells, visible */

const CONTEXT_LINES = 3;
// Past this many pairs of items, aligning would freeze the page, and items are paired by position.
const MOST_PAIRS = 4e6;

// align returns [left, right] pairs along a longest common subsequence. What lies between two common items is
// paired by position, with undefined for the shorter side.
function align(left, right) {
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  const rest = commonIndices(left.slice(start), right.slice(start));
  const pairs = left.slice(0, start).map((item) => [item, item]);
  let [i, j] = [start, start];
  for (const [nextI, nextJ] of [...rest.map(([a, b]) => [a + start, b + start]), [left.length, right.length]]) {
    while (i < nextI || j < nextJ) pairs.push([i < nextI ? left[i++] : undefined, j < nextJ ? right[j++] : undefined]);
    if (i < left.length) pairs.push([left[i++], right[j++]]);
  }
  return pairs;
}

function commonIndices(left, right) {
  if (left.length * right.length > MOST_PAIRS) return [];
  const longest = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      longest[i][j] = left[i] === right[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const common = [];
  for (let i = 0, j = 0; i < left.length && j < right.length;) {
    if (left[i] === right[j]) common.push([i++, j++]);
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
  return common;
}

// visible swaps control characters for their pictures, or a difference in one could not be seen.
function visible(line) {
  return line.replace(/\n$/, '').replace(/[\0-\x08\x0b-\x1f]/g, (c) => String.fromCharCode(0x2400 + c.charCodeAt(0)));
}

function markWords(left, right) {
  const words = (line) => visible(line).match(/[\p{L}\p{N}_$]+|\s+|./gsu) ?? [];
  const pairs = align(words(left), words(right));
  return [0, 1].map((side) => {
    const nodes = [];
    for (const pair of pairs.filter((each) => each[side] !== undefined)) {
      if (pair[0] === pair[1]) nodes.push(pair[side]);
      else if (nodes.at(-1) instanceof Element) nodes.at(-1).append(pair[side]);
      else nodes.push(h('mark', pair[side]));
    }
    return nodes;
  });
}

// diffCells returns the two cells for a pair of lines, either of which may be undefined.
function diffCells(left, right) {
  if (left === right) return [left, right].map((line) => h('td', { 'data-sign': '' }, visible(line)));
  const marked = markWords(left ?? '', right ?? '');
  const onlyBreakDiffers = left && right && visible(left) === visible(right);
  return [left, right].map((line, side) => (line === undefined ? h('td') : h(
    side ? 'td.right' : 'td.left', { 'data-sign': side ? '+' : '−' }, marked[side],
    onlyBreakDiffers && !line.endsWith('\n') && h('mark', ' (no line break)'))));
}

// diffTable folds long stretches of equal lines. With markFirst, it labels the first pair that differs.
function diffTable(names, texts, markFirst) {
  const pairs = align(...texts.map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []));
  const differs = (pair) => pair[0] !== pair[1];
  const row = (pair) => h('tr', diffCells(...pair));
  const note = (content) => h('tr.note', h('td', { colspan: 2 }, content));
  const first = markFirst ? pairs.findIndex(differs) : -1;
  const rows = [];
  let folded = [];
  const flush = () => {
    const hidden = folded;
    const unfold = (event) => event.target.closest('tr').replaceWith(...hidden.map(row));
    rows.push(hidden.length <= CONTEXT_LINES ? hidden.map(row)
      : note(h('button', { type: 'button', click: unfold }, `Show ${plural(hidden.length, 'equal line')}`)));
    folded = [];
  };
  pairs.forEach((pair, i) => {
    if (pairs.slice(Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1).some(differs)) {
      flush();
      rows.push(i === first && note(`▼ First divergence, at step ${i + 1}`), row(pair));
    } else {
      folded.push(pair);
    }
  });
  flush();
  return table('diff', names, rows);
}
