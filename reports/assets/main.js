// Draws the view that the fragment names.
/* global report, h, link, plural, day, overviewView, causesView, casesView, versionsView, caseView */

const VIEWS = [
  { name: 'overview', title: 'Overview', draw: overviewView },
  { name: 'causes', title: 'Causes', draw: causesView },
  { name: 'cases', title: 'Cases', draw: casesView },
  ...(report.columns.length > 1 ? [{ name: 'versions', title: 'Node against Node', draw: versionsView }] : []),
];

const main = document.querySelector('main');

function route() {
  const params = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const view = VIEWS.find(({ name }) => name === (params.view ?? (params.case && 'cases'))) ?? VIEWS[0];
  document.title = `${params.case ?? view.title} · ${report.title}`;
  document.querySelector('header nav').replaceChildren(...VIEWS.map((each) =>
    h('a', { 'href': link({ view: each.name }), 'aria-current': each === view && 'page' }, each.title)));
  main.replaceChildren(...(params.case ? caseView(params) : view.draw(params)).filter(Boolean));
}

window.addEventListener('hashchange', () => {
  const { id } = document.activeElement;
  route();
  // A version's tab is drawn again and keeps the focus. After any other link, reading starts from the top.
  (document.getElementById(id) ?? main).focus({ preventScroll: true });
  window.scrollTo(0, 0);
});

window.addEventListener('keydown', (event) => {
  const search = document.querySelector('input[type=search]');
  if (event.key === '/' && search && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

document.getElementById('about').textContent = `${plural(report.cases.length, 'case')}, ${day(report.started, true)}`;
route();
