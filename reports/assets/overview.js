// The overview: whether to act, on what, and how the run stands.
/* global report, LABELS, h, link, caseLink, nodeLinks, badge, section, table, paged, plural, day, areaOf,
   columnHeading, causeList, rankedCauses */
/* exported overviewView */

const LISTED_IN_OVERVIEW = 5;

function overviewView() {
  const { tone, headline, notes } = report.verdict;
  const ranked = rankedCauses();
  const changes = report.changes?.filter(({ items }) => items.length > 0) ?? [];
  return [
    h(`section.banner.${tone}`, h('h2', headline), notes && h('p', notes.join(' ')), h('div.row', tally())),
    ...changes.map(changesSection),
    ranked.length > 0 && section('What to fix first', causeList(ranked.slice(0, LISTED_IN_OVERVIEW)),
      h('a', { href: link({ view: 'causes' }) }, `All ${plural(report.causes.length, 'cause')}`)),
    report.findings.length > 0 && findingsSection(),
    totalsSection(),
    report.runs?.length > 1 && trendSection(),
  ].sort((a, b) => urgent(b) - urgent(a));
}

function urgent(element) {
  return Number(Boolean(element) && element.matches('.banner, .urgent'));
}

// tally counts cases, not results, so that each figure is the length of the list that it links to.
function tally() {
  return [...Object.keys(LABELS), 'unobserved'].map((verdict) => {
    const count = report.cases.filter((c) => c.cells.some((cell) => cell.label === verdict || cell[verdict]));
    const href = link({ view: 'cases', verdict });
    return count.length > 0 && badge(verdict in LABELS ? verdict : 'differ', `${count.length} ${verdict}`, { href });
  });
}

function caseList(items, mark, first) {
  const list = h('ul.items');
  return [list, paged(list, items, (item) => h('li',
    h('div.row', mark(item), item.nodes.length > 0 ? caseLink(item.case, item.nodes[0]) : h('code', item.case),
      nodeLinks(item.case, item.nodes)),
    item.detail && h('div.muted.exact', item.detail)), first)];
}

function counted(heading, items) {
  return `${heading} (${plural(new Set(items.map((item) => item.case)).size, 'case')})`;
}

function changesSection({ kind, heading, items }) {
  const label = { regression: 'new', fix: 'fixed', changed: 'flaky' }[kind];
  const element = section(counted(heading, items),
    caseList(items, ({ blame }) => blame && badge(label, blame), LISTED_IN_OVERVIEW * (kind === 'regression' ? 4 : 1)));
  element.id = kind;
  element.classList.toggle('urgent', kind !== 'added' && kind !== 'removed');
  return element;
}

function findingsSection() {
  const element = section(counted('Needs attention', report.findings),
    caseList(report.findings, ({ label }) => badge(label), LISTED_IN_OVERVIEW));
  // A few findings are the news. Many, as for a subject with no baseline, are better read by cause.
  element.classList.toggle('urgent', report.findings.length <= 4 * LISTED_IN_OVERVIEW);
  return element;
}

function totalsSection() {
  const areas = Map.groupBy(report.cases, (c) => areaOf(c.id));
  const row = (area, cases) => h('tr',
    h('th', { scope: 'row' }, h('a', { href: link({ view: 'cases', area }) }, area ?? 'All')),
    report.columns.map(({ node }, i) => {
      const matches = cases.filter((c) => c.cells[i].verdict === 'match').length;
      const missing = cases.filter((c) => c.cells[i].label === 'missing').length;
      return h('td', h('a', { href: link({ view: 'cases', area, node }) }, `${matches} / ${cases.length}`),
        missing > 0 && h('span.muted', ` (${missing} missing)`),
        h('span.bar', h('span', { style: `width: ${100 * matches / cases.length}%` })));
    }));
  const reasons = report.columns.filter((column) => column.why);
  return section('Matches by area and version',
    h('div.scroll', table('totals', ['Area', ...report.columns.map(columnHeading)],
      [[...areas].map(([area, cases]) => row(area, cases)), row(undefined, report.cases)])),
    reasons.length > 0 && h('details.muted', h('summary', 'Why these oracles'),
      reasons.map(({ node, oracle, why }) => h('p', `${oracle} for ${node} because ${why}.`))));
}

function trendSection() {
  const { runs } = report;
  const share = (run) => 100 * run.match / Math.max(1, run.total);
  const floor = Math.min(99, Math.floor(Math.min(...runs.map(share))));
  const top = Math.max(floor + 1, Math.ceil(Math.max(...runs.map(share))));
  const x = (i) => `${100 * i / (runs.length - 1)}%`;
  const y = (percent) => `${100 * (top - percent) / (top - floor)}%`;
  const figure = (run) => `${run.match} of ${run.total}${run.missing ? `, ${run.missing} missing` : ''}`;
  const label = `Matching results went from ${figure(runs[0])} to ${figure(runs.at(-1))}`;
  const chart = h('svg:svg.trend', { 'role': 'img', 'aria-label': label },
    [top, (top + floor) / 2, floor].map((percent) => [
      h('svg:line', { x1: 0, x2: '100%', y1: y(percent), y2: y(percent) }),
      h('svg:text', { 'x': -10, 'y': y(percent), 'dy': 4, 'text-anchor': 'end' }, `${percent}%`)]),
    runs.slice(1).map((run, i) =>
      h('svg:line.series', { x1: x(i), y1: y(share(runs[i])), x2: x(i + 1), y2: y(share(run)) })),
    runs.map((run, i) => h(run.missing ? 'svg:circle.partial' : 'svg:circle', { cx: x(i), cy: y(share(run)), r: 3 },
      h('svg:title', `${day(run.started, true)}: ${figure(run)}`))),
    h('svg:text', { x: 0, y: '100%', dy: 20 }, day(runs[0].started)),
    h('svg:text', { 'x': '100%', 'y': '100%', 'dy': 20, 'text-anchor': 'end' }, day(runs.at(-1).started)));
  return section('Share of results that match, run by run', h('div.chart', chart),
    h('details', h('summary.muted', 'As a table. A hollow point is a run with results missing.'),
      table('runs', ['Run', 'Matches', 'Node'], runs.toReversed().map((run) =>
        h('tr', h('td', day(run.started, true)), h('td', figure(run)), h('td', run.nodes.join(', ')))))));
}
