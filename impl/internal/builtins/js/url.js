// node:url. The legacy parser is loaded only when it is used.

const { URL, URLSearchParams, fileURLToPath, pathToFileURL } = require('internal/url');
const { toUnicode } = internalBinding('url');

const legacy = () => require('internal/url/legacy');

function Url() {
  const fields = 'protocol slashes auth host port hostname hash search query pathname path href';
  for (const field of fields.split(' ')) this[field] = null;
}

Object.assign(Url.prototype, {
  parse(text, parseQuery, slashesDenoteHost) { return legacy().parse(this, text, parseQuery, slashesDenoteHost); },
  format() { return legacy().format(this); },
  resolve(relative) { return this.resolveObject(relative).format(); },
  resolveObject(relative) {
    const target = typeof relative === 'string' ? new Url().parse(relative, false, true) : relative;
    return new Url().parse(legacy().resolve(this, target), false, true);
  },
});

function parse(text, parseQuery, slashesDenoteHost) {
  legacy().warnOfParse();
  return text instanceof Url ? text : new Url().parse(text, parseQuery, slashesDenoteHost);
}

function formatURL(url, options) {
  if (options) require('internal/validators').validateObject(options, 'options');
  const { auth = true, fragment = true, search = true, unicode = false } = options ?? {};
  const copy = new URL(url.href);
  if (!auth) copy.username = copy.password = '';
  if (!fragment) copy.hash = '';
  if (!search) copy.search = '';
  return unicode ? copy.href.replace(copy.hostname, toUnicode(copy.hostname)) : copy.href;
}

function format(url, options) {
  if (url instanceof URL) return formatURL(url, options);
  if (typeof url === 'string') return parse(url).format();
  if (url !== null && typeof url === 'object') return legacy().format(url);
  throw require('internal/errors').invalidArgType('urlObject', ['Object', 'string'], url);
}

function urlToHttpOptions(url) {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  const options = {
    __proto__: null, ...url, protocol, hostname: hostname?.replace(/^\[(.*)\]$/, '$1'), hash, search, pathname,
    path: `${pathname || ''}${search || ''}`, href,
  };
  if (port !== '') options.port = Number(port);
  if (username || password) options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return options;
}

const domainToASCII = (domain) => URL.parse(`ws://${domain}`)?.hostname ?? '';

module.exports = {
  Url,
  parse,
  resolve: (from, to) => parse(from, false, true).resolve(to),
  resolveObject: (from, to) => (from ? parse(from, false, true).resolveObject(to) : to),
  format,
  URL,
  URLSearchParams,
  domainToASCII,
  domainToUnicode: (domain) => toUnicode(domainToASCII(domain)),
  pathToFileURL,
  fileURLToPath,
  urlToHttpOptions,
};
