// The causes, ranked, and each with its cases.
/* global report, h, link, caseLink, badge, section, paged, plural, caseTable */
/* exported causesView, causeView, causeLink, causeList, rankedCauses */

const CASES = new Map(report.cases.map((c) => [c.id, c]));

function rankedCauses() {
  return report.causes.filter((cause) => cause.severity !== 'cosmetic');
}

function causeLink(cause) {
  const rank = report.causes.indexOf(cause) + 1;
  return h('a.exact', { href: link({ view: 'causes', cause: rank }) }, `${rank}. ${cause.title}`);
}

function causeFacts({ cases, green }) {
  return `${plural(cases.length, 'case')}; a fix would turn ${green} green.`;
}

function causeList(causes) {
  const list = h('ol.items.causes');
  return [list, paged(list, causes, (cause) => h('li',
    h('div.row', badge(cause.severity), h('h3', causeLink(cause))),
    h('div.row', h('span.muted', `${causeFacts(cause)} Smallest:`), caseLink(cause.cases[0]))))];
}

function causesView() {
  const ranked = rankedCauses();
  const cosmetic = report.causes.filter((cause) => !ranked.includes(cause));
  return [
    section(`Causes (${ranked.length})`,
      h('p.muted', 'Each case that differs stands under one cause. Those to fix first are at the top.'),
      causeList(ranked)),
    cosmetic.length > 0 && section('Wording and print format',
      h('p.muted', 'These cases give the same codes and values as Node, in other words or another layout.'),
      causeList(cosmetic)),
  ];
}

function causeView(params) {
  const cause = report.causes[params.cause - 1];
  if (!cause) return [section('No such cause', h('p', `This run has no cause ${params.cause}.`))];
  const witness = CASES.has(cause.witness) ? caseLink(cause.witness) : h('code', cause.witness);
  const symptom = (c) => h('td', h('small.exact', c.symptom));
  return [section(h('span.exact', `${params.cause}. ${cause.title}`),
    h('div.row', badge(cause.severity), h('span.muted', causeFacts(cause)),
      /^https?:\/\//.test(cause.link) && h('a', { href: cause.link, rel: 'noreferrer' }, 'In the manual')),
    cause.witness && h('p', 'The case that tests this feature alone: ', witness),
    caseTable(['What differs'], cause.cases.map((id) => CASES.get(id)), symptom))];
}
