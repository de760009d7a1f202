// One case: what each side did on one version, its files, and the command that reproduces it.
/* global report, h, link, badge, section, day, diffTable, longText, causeLink */
/* exported caseView, spanName */

// A line of JSON for each case, so that only the one that is opened is parsed. The last has the files that cases share.
let detailLines;
let sources;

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
    c.features && h('p.row.muted', 'Needs:',
      c.features.map((feature) => h('a', { href: link({ view: 'cases', feature }) }, feature))),
    c.cause && h('p', 'Cause: ', causeLink(report.causes[c.cause - 1])),
    h('div.row', report.columns.map(({ node }, i) =>
      tab(c.cells[i].label, `${node} ${c.cells[i].label}`, { node }, i === at && step < 1))),
    c.spans && h('div.row', h('span.muted', 'Node itself changed in'), c.spans.slice(1).map(({ first }, i) => {
      const { node } = report.columns[first];
      return tab('differ', node, { view: 'versions', node }, i + 1 === step);
    })));
}

function stepSections(c, step) {
  const names = c.spans.slice(step - 1, step + 1).map((span) => `Node ${spanName(span)}`);
  return contrastSections(names, c.contrasts[c.steps[step - 1]]);
}

function resultSections(c, at) {
  const [column, result] = [report.columns[at], c.results[at]];
  const names = [`Node ${column.node} (${column.oracle})`, column.against ? `Node ${column.against}` : report.subject];
  const copy = (event) => navigator.clipboard.writeText(result.command).then(() => {
    event.target.textContent = 'Copied';
  });
  const aside = ({ heading, names, open, contrast }) => h('details', { open }, h('summary', heading),
    h('div.stack', c.contrasts[contrast].apart.map((part) => [h('h3', part.heading), partDiff(names, part)])));
  return [
    h('section',
      result.why && h('h3.exact', result.why),
      result.notes?.map((note) => h('p.exact', note)),
      h('div.command', h('pre', result.command),
        navigator.clipboard && h('button', { type: 'button', click: copy }, 'Copy')),
      result.asides?.map(aside)),
    ...(result.contrast ? contrastSections(names, c.contrasts[result.contrast]) : []),
  ];
}

// contrastSections shows the parts that differ, then the others once, then the raw streams.
function contrastSections(names, { apart = [], same, raw }) {
  const once = ({ heading, text, trees }) =>
    h('div.stack', h('h3', heading), trees ? cacheTree(trees[0]) : h('pre', longText(text)));
  const streams = (side, i) => h('div.stack', ['stdout', 'stderr'].map((stream, j) =>
    [h('h3', `${names[i]}: ${stream}`), h('pre', longText(side[j]) || '(empty)')]));
  return [
    ...apart.map((part) => section(part.heading, partDiff(names, part))),
    same && section('The same on both sides', h('div.pair', same.map(once))),
    h('section', h('details', h('summary', 'Raw output'), h('div.pair', raw.map(streams)))),
  ];
}

function partDiff(names, { diff, trees }) {
  if (!trees) return diffTable(names, diff);
  return [
    h('div.pair', trees.map((tree, i) => h('div.stack', h('h3', names[i]), cacheTree(tree, trees[1 - i])))),
    h('details', h('summary', 'Entries in order, with every field'), diffTable(names, diff)),
  ];
}

// cacheTree hangs each module under its parent. Given the other side, it says beside each what is not the same there.
function cacheTree(cache, other) {
  const placed = new Set();
  const branch = (module) => {
    if (placed.has(module)) return null;
    placed.add(module);
    const change = other && cacheChange(module, cache, other);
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
  if (c.loaded) sources ??= JSON.parse(detailLines[report.cases.length]);
  const files = c.loaded?.map((name) => [name, sources[name]]) ?? Object.entries(c.files ?? {});
  const settings = ['args', 'env', 'cwd', 'stdin', 'symlinks'].filter((key) => c[key]);
  const mostOpen = 8;
  return settings.length + files.length > 0 && section('The case',
    h('pre', settings.map((key) => `${key}: ${JSON.stringify(c[key])}\n`)),
    files.map(([name, text]) =>
      h('details', { open: files.length <= mostOpen }, h('summary.mono', name),
        h('pre', longText(text) || '(empty)'))));
}
