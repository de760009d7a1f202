'use strict';
// The report's data, and the pieces that all views are made of. The page's scripts are joined into one.
/* exported report, LABELS, h, link, caseLink, badge, section, table, paged, plural, day, areaOf,
   nodeLinks */

const report = JSON.parse(document.getElementById('index').textContent);

// Every label has a symbol, so that none rests on its colour.
const LABELS = {
  match: ['good', '✓'], fixed: ['good', '↑'], known: ['warn', '•'], differ: ['quiet', '≠'], flaky: ['warn', '~'],
  new: ['bad', '✗'], changed: ['bad', '✗'], differs: ['bad', '✗'], error: ['bad', '!'], missing: ['bad', '?'],
  fatal: ['bad', '▲'], behaviour: ['warn', '◆'], minor: ['quiet', '▽'], cosmetic: ['quiet', '○'],
};

const PAGE_SIZE = 100;

// h makes an element from "tag.class.class", optional attributes, and children. Strings always become text nodes.
function h(name, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = tag.startsWith('svg:')
    ? document.createElementNS('http://www.w3.org/2000/svg', tag.slice('svg:'.length))
    : document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(key, value);
    else if (value != null && value !== false) element.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child) element.append(child);
  }
  return element;
}

// All state is in the fragment, which works from disk and can be sent to a colleague.
function link(params) {
  return `#${new URLSearchParams(Object.entries(params).filter(([, value]) => value))}`;
}

function caseLink(id, node) {
  return h('a.mono', { href: link({ case: id, node }) }, id);
}

function nodeLinks(id, nodes) {
  return nodes.map((node) => h('a.muted', { href: link({ case: id, node }) }, node));
}

function badge(label, text = label, attributes = {}) {
  const [tone, symbol] = LABELS[label];
  const icon = h('span', { 'aria-hidden': 'true' }, `${symbol} `);
  return h(`${attributes.href ? 'a' : 'span'}.badge.${tone}`, attributes, icon, text);
}

function section(heading, ...children) {
  return h('section', h('h2', heading), children);
}

function table(kind, headings, rows) {
  return h(`table.${kind}`, h('thead', h('tr', headings.map((heading) => h('th', { scope: 'col' }, heading)))),
    h('tbody', rows));
}

// paged adds items to list a page at a time, which keeps a large run quick. It returns the button that asks for more.
function paged(list, items, render, first = PAGE_SIZE) {
  const click = () => add(Math.max(first, PAGE_SIZE)).querySelector('a')?.focus();
  const more = h('button', { type: 'button', click });
  let shown = 0;
  function add(count) {
    const elements = items.slice(shown, shown + count).map((item, i) => render(item, shown + i));
    list.append(...elements);
    shown += elements.length;
    more.textContent = `Show more (${items.length - shown} left)`;
    more.hidden = shown === items.length;
    return elements[0];
  }
  add(first);
  return more;
}

function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function day(time, withClock) {
  const text = new Date(time).toISOString();
  return withClock ? `${text.slice(0, 10)} ${text.slice(11, 16)} UTC` : text.slice(0, 10);
}

function areaOf(id) {
  return id.includes('/') ? id.slice(0, id.indexOf('/')) : '(no area)';
}
