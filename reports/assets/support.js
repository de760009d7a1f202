// The support table is in the page already. This adds its filters, its keys and the witness that a cell opens.
/* global report, h, link */

const MAX_SHOWN = 5000;

const features = new Map(report.groups.flatMap((group) => group.rows).map((row) => [row.id, row]));
const rows = [...document.querySelectorAll('[data-feature]')];
const filters = document.querySelector('.filters');
const dialog = document.querySelector('dialog');

const cellsOf = (row) => [...row.querySelectorAll('button')];
const plainTitle = (feature) => feature.title.replaceAll('`', '');
const shownRows = () => rows.filter((row) => !row.hidden);
const filtered = () => Object.fromEntries(new FormData(filters));

function titleOf(feature) {
  return feature.title.split('`').map((piece, i) => (i % 2 ? h('code', piece) : piece));
}

// The table is one stop for the Tab key, at the cell that was last visited.
function makeCurrent(cell) {
  document.querySelector('.support [tabindex="0"]')?.setAttribute('tabindex', '-1');
  cell?.setAttribute('tabindex', '0');
}

function applyFilters() {
  const { find, gaps } = filtered();
  const words = find.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const feature = features.get(row.dataset.feature);
    const text = [feature.id, plainTitle(feature), feature.group, feature.flags].join(' ').toLowerCase();
    row.hidden = !words.every((word) => text.includes(word)) || feature.cells[gaps]?.support === 'yes';
  }
  for (const group of document.querySelectorAll('.support tbody')) {
    group.hidden = !group.querySelector('[data-feature]:not([hidden])');
  }
  document.querySelector('[role=status]').textContent = `${shownRows().length} of ${rows.length} features are shown.`;
  if (!document.querySelector('.support tr:not([hidden]) [tabindex="0"]')) {
    makeCurrent(shownRows()[0]?.querySelector('button'));
  }
}

function labelled(label, text) {
  const cut = text.length > MAX_SHOWN ? '\n… the rest is in support.json' : '';
  return [h('span.muted', label), h('pre', text.slice(0, MAX_SHOWN) + cut || '(empty)')];
}

function outputView(heading, output) {
  const parts = new Set(['stdout', ...Object.keys(output).filter((part) => part !== 'exit'), 'exit']);
  return h('section', h('h3', heading), [...parts].map((part) => labelled(part, output[part] ?? '')));
}

function programView(program, flags = []) {
  const quote = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const variables = Object.entries(program.env ?? {}).map(([name, value]) => `${name}=${quote(value)}`);
  return h('section',
    h('h3', `The witness, ${program.id}`),
    h('p', program.title),
    labelled('command', [...variables, 'node', ...[...flags, ...program.args].map(quote)].join(' ')),
    program.stdin && labelled('standard input', program.stdin),
    Object.entries(program.files ?? {}).map(([name, text]) => labelled(name, text)),
    Object.entries(program.symlinks ?? {}).map(([name, target]) => h('span.muted', `${name} links to ${target}`)));
}

function caseList(heading, reasons, describe) {
  return reasons && h('section', h('h3', heading), h('ul.items',
    Object.entries(reasons).map(([id, reason]) => h('li', h('code', id), h('span.muted.exact', describe(reason))))));
}

function witnessView(feature, at) {
  const cell = feature.cells[at];
  const column = report.columns[at];
  const runtime = column.subject ? `${column.name} ${column.version}` : `Node ${column.version}`;
  const flags = cell.flags ? ` with ${cell.flags.join(' ')}` : '';
  return h('div.stack',
    h('div.row.spread',
      h('h2', { id: 'witness' }, titleOf(feature)),
      h('button', { type: 'button', click: () => dialog.close() }, 'Close')),
    h('div.row',
      h(`span.badge.${cell.tone}`, `${runtime}: ${cell.words}`),
      feature.link && h('a', { href: feature.link }, 'Documentation')),
    h('div.pair',
      outputView(`Expected, from Node ${feature.reference.replaceAll('--', ' --')}`, feature.expected),
      outputView(runtime + flags, cell.output)),
    caseList('Cases that differ', cell.failing, (symptom) => symptom),
    caseList('Cases that are not counted', cell.blocked, (id) => `also needs: ${plainTitle(features.get(id))}`),
    programView(feature.program, cell.flags),
    cell.command && labelled('to run it again', cell.command));
}

// The fragment holds the filters and the open cell, so that Back closes a witness and a link can be sent on.
function showFragment() {
  const params = new URLSearchParams(location.hash.slice(1));
  for (const field of filters.elements) field.value = params.get(field.name) ?? '';
  filters.elements.gaps.selectedIndex = Math.max(0, filters.elements.gaps.selectedIndex);
  applyFilters();
  const row = rows.find((each) => each.dataset.feature === params.get('feature'));
  const at = Number(params.get('column') ?? NaN);
  const cell = row && cellsOf(row)[at];
  if (!cell) {
    dialog.close();
    return;
  }
  dialog.replaceChildren(witnessView(features.get(row.dataset.feature), at));
  cell.focus(); // Where closing the dialog returns to.
  if (!dialog.open) dialog.showModal();
}

function move(event) {
  const row = event.target.closest('[data-feature]');
  const shown = shownRows();
  const [y, x] = [shown.indexOf(row), cellsOf(row).indexOf(event.target)];
  const to = {
    ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1], ArrowUp: [y - 1, x], ArrowDown: [y + 1, x],
    Home: [y, 0], End: [y, report.columns.length - 1],
    PageUp: [Math.max(y - 10, 0), x], PageDown: [Math.min(y + 10, shown.length - 1), x],
  }[event.key];
  if (!to || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (shown[to[0]]) cellsOf(shown[to[0]])[to[1]]?.focus();
}

for (const row of rows) {
  row.addEventListener('keydown', move);
  row.addEventListener('focusin', (event) => makeCurrent(event.target));
  row.addEventListener('click', (event) => {
    const column = cellsOf(row).indexOf(event.target);
    if (column < 0) return;
    history.pushState('opened', '', link({ ...filtered(), feature: row.dataset.feature, column: String(column) }));
    showFragment();
  });
}
filters.addEventListener('submit', (event) => event.preventDefault());
filters.addEventListener('input', () => {
  history.replaceState(null, '', link(filtered()));
  applyFilters();
});
dialog.addEventListener('click', (event) => {
  if (event.target === dialog) dialog.close(); // The backdrop.
});
dialog.addEventListener('close', () => {
  if (dialog.open) return; // Another cell has been opened meanwhile.
  if (history.state === 'opened') history.back();
  else history.replaceState(null, '', link(filtered()));
});
addEventListener('popstate', showFragment);
showFragment();
