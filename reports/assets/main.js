// Draws the view that the fragment names.
/* global report, h, link, plural, day, overviewView, causesView, causeView, casesView, versionsView, caseView */

const VIEWS = [
  { name: 'overview', title: 'Overview', draw: overviewView },
  { name: 'causes', title: 'Causes', draw: (params) => (params.cause ? causeView(params) : causesView()) },
  { name: 'cases', title: 'Cases', draw: casesView },
  ...(report.columns.length > 1 ? [{ name: 'versions', title: 'Node against Node', draw: versionsView }] : []),
];

// Browsers keep about this many entries of history.
const VISITS_KEPT = 50;

const main = document.querySelector('main');

// What each entry of the history showed when it was left, by the key in its state: Back finds its lists as long, its
// folds as open and its place the same.
const visits = new Map();
let visit;

function leave() {
  const scrollers = [document.scrollingElement, ...main.querySelectorAll('.scroll')];
  visits.set(visit, {
    nodes: [...main.children], focus: document.activeElement,
    places: scrollers.map((element) => [element, element.scrollLeft, element.scrollTop]),
  });
  if (visits.size > VISITS_KEPT) visits.delete(visits.keys().next().value);
}

function route() {
  const params = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const view = VIEWS.find(({ name }) => name === (params.view ?? (params.case && 'cases'))) ?? VIEWS[0];
  document.title = `${params.case ?? view.title} · ${report.title}`;
  document.querySelector('header nav').replaceChildren(...VIEWS.map((each) =>
    h('a', { 'href': link({ view: each.name }), 'aria-current': each === view && 'page' }, each.title)));
  visit = history.state ?? Math.random();
  history.replaceState(visit, '');
  const earlier = visits.get(visit);
  main.replaceChildren(...earlier?.nodes ?? (params.case ? caseView(params) : view.draw(params)).filter(Boolean));
  return earlier;
}

function showFirstMark() {
  const mark = main.querySelector('section > :is(.diff, .pair) :is(mark, .left, .right):not(:has(mark))');
  if (mark?.getBoundingClientRect().top > innerHeight * 0.9) mark.scrollIntoView({ block: 'center' });
}

window.addEventListener('hashchange', () => {
  const { id } = document.activeElement;
  leave();
  const earlier = route();
  // A version's tab is drawn again and keeps the focus. After any other link, reading starts from the top.
  (earlier?.focus.isConnected ? earlier.focus : document.getElementById(id) ?? main).focus({ preventScroll: true });
  for (const [element, ...place] of earlier?.places ?? [[window, 0, 0]]) element.scrollTo(...place);
  if (!earlier) showFirstMark();
});

// The browser would scroll a view before it is drawn. It knows best only on a return from another page.
window.addEventListener('pageshow', () => { history.scrollRestoration = 'manual'; });
window.addEventListener('pagehide', () => { history.scrollRestoration = 'auto'; });

window.addEventListener('keydown', (event) => {
  const search = document.querySelector('input[type=search]');
  if (event.key === '/' && search && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

document.getElementById('about').textContent = `${plural(report.cases.length, 'case')}, ${day(report.started, true)}`;
route();
showFirstMark();
