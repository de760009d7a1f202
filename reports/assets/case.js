// One case: what each side did on one version, its files, and the command that reproduces it.
/* global report, COMPARISONS, h, link, badge, section, table, day, diffTable, diffCells, visible */
/* exported caseView, spanName */

const HEADINGS = {
  stdout: 'stdout', stderr: 'stderr', exit: 'Exit status', error: 'Uncaught error', order: 'Load order',
  cache: 'require.cache at exit',
};

// A line of JSON for each case, so that only the one that is opened is parsed.
let detailLines;

function caseView(params) {
  const index = report.cases.findIndex((c) => c.id === params.case);
  if (index < 0) return [section('No such case', h('p', `This run has no case ${params.case}.`))];
  detailLines ??= document.getElementById('details').textContent.split('\n');
  const c = { ...report.cases[index], ...JSON.parse(detailLines[index]) };
  const at = [
    report.columns.findIndex((column) => column.node === params.node),
    c.cells.findIndex((cell) => cell.label !== 'match' && cell.label !== 'differ'),
    c.cells.length - 1,
  ].find((i) => i >= 0);
  const step = params.view === 'versions' ? (c.spans ?? []).findIndex((span) => span.first === at) : -1;
  return [caseHead(c, at, step), ...(step > 0 ? stepSections(c, step) : resultSections(c, at)), filesSection(c)];
}

function spanName({ first, last }) {
  return report.columns[first].node + (last > first ? ` to ${report.columns[last].node}` : '');
}

function caseHead(c, at, step) {
  const tab = (label, text, params, current) => badge(label, text, {
    'href': link({ case: c.id, ...params }), 'aria-current': current && 'true', 'id': `tab-${text}`,
  });
  const since = report.runs?.length > 1 && `Unchanged in the history, which starts on ${day(report.runs[0].started)}.`;
  return section(c.id,
    c.title && h('p', c.title),
    h('p.row.muted',
      c.tags?.map((tag) => h('a', { href: link({ view: 'cases', tag }) }, `#${tag}`)),
      /^https?:\/\//.test(c.source) && h('a', { href: c.source, rel: 'noreferrer' }, 'Source'),
      c.changed ? `Last changed on ${day(c.changed, true)}.` : since),
    h('div.row', report.columns.map(({ node }, i) =>
      tab(c.cells[i].label, `${node} ${c.cells[i].label}`, { node }, i === at && step < 1))),
    c.spans && h('div.row', h('span.muted', 'Node itself changed in'), c.spans.slice(1).map(({ first }, i) => {
      const { node } = report.columns[first];
      return tab('differ', node, { view: 'versions', node }, i + 1 === step);
    })));
}

function stepSections(c, step) {
  const spans = [c.spans[step - 1], c.spans[step]];
  const sides = [spans[0].last, spans[1].first].map((i) => c.observations[c.results[i].expected]);
  return comparison(spans.map((span) => `Node ${spanName(span)}`), sides, spans[1].differs);
}

function resultSections(c, at) {
  const [column, cell, result] = [report.columns[at], c.cells[at], c.results[at]];
  const names = [`Node ${column.node} (${column.oracle})`, column.against ? `Node ${column.against}` : report.subject];
  const sides = [c.observations[result.expected], c.observations[result.actual]];
  const copy = (event) => navigator.clipboard.writeText(result.command).then(() => {
    event.target.textContent = 'Copied';
  });
  const summary = h('section',
    result.why && h('h3', result.why),
    result.reason && h('p', `Baseline: ${result.reason}`),
    h('div.command', h('pre', result.command),
      navigator.clipboard && h('button', { type: 'button', click: copy }, 'Copy')),
    result.moves?.map((move) => h('details',
      h('summary', `What ${move.side} does differently since the earlier run`),
      h('div.stack', move.differs.map((part) => [h('h3', HEADINGS[part]), partDiff(part, ['Before', 'Now'],
        [c.observations[move.before], c.observations[move.after]])])))));
  if (!sides[0] || !sides[1]) return [summary];
  return [summary, ...comparison(names, sides, cell.differs ?? [], result.ignored, cell.unobserved)];
}

// comparison shows the parts that differ, then the others once, then the raw streams.
function comparison(names, sides, differs, ignored = [], unobserved = false) {
  const apart = [...differs, ...ignored];
  const heading = (part) => `${HEADINGS[part]} differs${ignored.includes(part) ? ' (not counted)' : ''}`;
  const others = COMPARISONS.filter((part) => !apart.includes(part));
  const once = (part) => h('div.stack', h('h3', HEADINGS[part]), single(part, sides[0]));
  const unseen = unobserved ? ['order', 'cache'] : [];
  // A stopped program got as far as chance let it, so only its exit is compared.
  const stopped = sides.some((side) => side.text.exit.startsWith('stopped'));
  const same = stopped ? [] : others.filter((part) => !unseen.includes(part) && sides[0].text[part]);
  const raw = (side, i) => h('div.stack', ['stdout', 'stderr'].map((stream) =>
    [h('h3', `${names[i]}: ${stream}`), h('pre', visible(side.raw?.[stream] ?? side.text[stream]) || '(empty)')]));
  return [
    ...apart.map((part) => section(heading(part), partDiff(part, names, sides))),
    unobserved && section('Load order and cache are unobserved', h('p', 'Tracing changed what Node itself did.')),
    same.length > 0 && section('The same on both sides', h('div.pair', same.map(once))),
    h('section', h('details', h('summary', 'Raw output'), h('div.pair', sides.map(raw)))),
  ];
}

function single(part, side) {
  if (part === 'cache') return cacheTree(side);
  if (part !== 'error') return h('pre', visible(side.text[part]));
  return h('pre', errorFields([side]).map(([name, value]) => `${name}: ${value}\n`));
}

function errorFields(sides) {
  const value = (error, field) => (!error && field === 'name' ? '(no error)' : error?.[field]);
  return ['name', 'code', 'message', 'frame']
    .map((field) => [field, ...sides.map(({ error }) => value(error, field))])
    .filter(([, ...values]) => values.some(Boolean));
}

function partDiff(part, names, sides) {
  if (part === 'error') {
    return table('diff.fields', ['Field', ...names], errorFields(sides).map(([field, left, right]) =>
      h('tr', h('th', { scope: 'row' }, field), diffCells(left, right))));
  }
  const diff = diffTable(names, sides.map((side) => side.text[part]), part === 'order');
  if (part !== 'cache') return diff;
  return [
    h('div.pair', sides.map((side, i) => h('div.stack', h('h3', names[i]), cacheTree(side, sides[1 - i])))),
    h('details', h('summary', 'Entries in order, with every field'), diff),
  ];
}

// cacheTree hangs each module under its parent. Given the other side, it says beside each what is not the same there.
function cacheTree({ cache, text }, other) {
  if (!cache) return h('pre', text.cache.trim());
  const placed = new Set();
  const branch = (module) => {
    if (placed.has(module)) return null;
    placed.add(module);
    const change = other?.cache && cacheChange(module, cache, other.cache);
    const children = cache.filter((child) => child.parent === module.id).map(branch);
    return h('li', module.key, !module.loaded && h('span.muted', ' (not loaded)'), change && [' ', h('mark', change)],
      children.some(Boolean) && h('ul', children));
  };
  const roots = cache.filter((module) => !cache.some((parent) => parent.id === module.parent));
  return h('ul.tree.mono', [...roots, ...cache].map(branch)); // A cycle of parents has no root.
}

function cacheChange(module, cache, otherCache) {
  const twin = otherCache.find((each) => each.key === module.key);
  if (!twin) return 'only here';
  const fields = ['id', 'loaded', 'parent', 'children'].filter((field) => `${module[field]}` !== `${twin[field]}`);
  const position = cache.indexOf(module);
  const moved = cache.length === otherCache.length && position !== otherCache.indexOf(twin);
  return [...fields.map((field) => `${field}: ${module[field] ?? 'none'}`), ...(moved ? [`entry ${position + 1}`] : [])]
    .join('; ');
}

function filesSection(c) {
  const files = Object.entries(c.files ?? {});
  const settings = ['args', 'env', 'cwd', 'stdin', 'symlinks'].filter((key) => c[key]);
  const mostOpen = 8;
  return settings.length + files.length > 0 && section('The case',
    h('pre', settings.map((key) => `${key}: ${JSON.stringify(c[key])}\n`)),
    files.map(([name, text]) =>
      h('details', { open: files.length <= mostOpen }, h('summary.mono', name), h('pre', text || '(empty)'))));
}
