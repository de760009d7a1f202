// The views that list cases and can be filtered: the matrix, and Node against Node.
/* global report, h, link, caseLink, badge, section, table, paged, plural, day, areaOf, spanName */
/* exported casesView, versionsView, columnHeading, caseTable */

function distinct(values) {
  return [...new Set(values)].sort();
}

// filtered returns a form and the list that it controls. Typing redraws only the list, so the form keeps the focus.
function filtered(params, choices, draw) {
  const list = h('div.stack');
  const update = () => {
    const next = { view: params.view, ...Object.fromEntries(new FormData(form)) };
    history.replaceState(history.state, '', link(next));
    list.replaceChildren(...draw(next));
  };
  const menu = ([name, values]) => h('label', name[0].toUpperCase() + name.slice(1), h('select', { name },
    h('option', { value: '' }, 'any'),
    [...new Set([...values, params[name]])].filter(Boolean).map((value) =>
      h('option', { value, selected: value === params[name] }, value))));
  const shared = {
    area: distinct(report.cases.map((c) => areaOf(c.id))), tag: distinct(report.cases.flatMap((c) => c.tags ?? [])),
    feature: distinct(report.cases.flatMap((c) => c.features ?? [])),
  };
  const form = h('form.filters', { role: 'search', input: update, submit: (event) => event.preventDefault() },
    h('label', 'Text (press /)', h('input', { type: 'search', name: 'text', value: params.text })),
    Object.entries({ ...shared, ...choices, comparison: report.comparisons }).map(menu));
  list.append(...draw(params));
  return [form, list];
}

function selectCases({ text = '', area, tag, feature }) {
  const words = text.toLowerCase().split(/\s+/);
  return report.cases.filter((c) => (!area || areaOf(c.id) === area) && (!tag || c.tags?.includes(tag)) &&
    (!feature || c.features?.includes(feature)) &&
    words.every((word) => `${c.id} ${c.title ?? ''}`.toLowerCase().includes(word)));
}

function caseTable(headings, cases, cells) {
  const status = h('p.muted', { role: 'status' }, `${cases.length} of ${plural(report.cases.length, 'case')}`);
  if (cases.length === 0) return [status];
  const matrix = table('matrix', ['Case', ...headings], []);
  const more = paged(matrix.tBodies[0], cases, (c) =>
    h('tr', h('th', { scope: 'row' }, caseLink(c.id), h('div.muted', c.title)), cells(c)));
  return [status, h('div.scroll', matrix), more];
}

function columnHeading(column) {
  return [column.node, h('small', column.oracle), column.against && h('small', `against ${column.against}`)];
}

function verdictsOf(cell) {
  return [cell.label, cell.verdict, cell.unobserved && 'unobserved'];
}

function cellFits(cell, { verdict, comparison }) {
  return (!verdict || verdictsOf(cell).includes(verdict)) && (!comparison || cell.differs?.includes(comparison));
}

function casesView(params) {
  const verdict = distinct(report.cases.flatMap((c) => c.cells.flatMap(verdictsOf)));
  const dated = report.runs?.length > 1;
  const headings = [...report.columns.map(columnHeading), ...(dated ? ['Last changed'] : [])];
  const row = (c) => [
    c.cells.map((cell, i) => h('td',
      badge(cell.label, cell.label, { href: link({ case: c.id, node: report.columns[i].node }) }),
      h('small', cell.differs?.join(', ')), cell.unobserved && h('small', `${cell.unobserved.join(', ')} unobserved`))),
    dated && h('td', h('small', c.changed ? day(c.changed) : '–')),
  ];
  const fits = (c, filter) => c.cells.some((cell, i) =>
    (!filter.node || filter.node === report.columns[i].node) && cellFits(cell, filter));
  return [section('Cases', filtered(params, { node: report.columns.map((column) => column.node), verdict }, (filter) =>
    caseTable(headings, selectCases(filter).filter((c) => fits(c, filter)), row)))];
}

function versionsView(params) {
  const nodes = report.columns.map((column) => column.node);
  const fits = ({ first, differs }, { node, comparison }) =>
    differs && (!node || nodes[first] === node) && (!comparison || differs.includes(comparison));
  const counts = nodes.slice(1).map((node) => badge('differ',
    `${node}: ${report.cases.filter((c) => c.spans?.some((span) => fits(span, { node }))).length}`,
    { href: link({ view: 'versions', node }) }));
  const row = (c) => c.spans.map((span, i) => {
    const gap = span.first - (i > 0 ? c.spans[i - 1].last + 1 : 0);
    const href = link({ view: 'versions', case: c.id, node: nodes[span.first] });
    return [
      gap > 0 && h('td', { colspan: gap }, h('small', 'not observed')),
      h('td.span', { colspan: span.last - span.first + 1 },
        i > 0 ? badge('differ', spanName(span), { href }) : h('span.badge.quiet', spanName(span)),
        h('small', span.differs?.join(', '))),
    ];
  });
  return [section('Node against Node',
    h('p.muted', 'The cases on which real Node changed. Neighbouring versions that did the same share a cell.'),
    h('div.row', h('span.muted', 'Cases that changed in'), counts),
    filtered(params, { node: nodes.slice(1) }, (filter) =>
      caseTable(nodes, selectCases(filter).filter((c) => c.spans?.some((span) => fits(span, filter))), row)))];
}
