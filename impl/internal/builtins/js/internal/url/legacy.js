// url.parse, url.format and url.resolve: the lenient URL syntax that predates the URL class.

const { coded, invalidArgValue } = require('internal/errors');
const { deprecateOnce } = require('internal/process/warning');
const { validateString } = require('internal/validators');
const querystring = require('querystring');
const release = internalBinding('release');

// The schemes that are always written with two slashes.
const isSlashed = (protocol) => /^(https?|ftp|gopher|file|wss?):$/.test(protocol);
const percent = (c) => `%${c.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

function warnOfParse() {
  if (!release.has('URLParseWarns') || internalBinding('util').calledFromPackage()) return;
  deprecateOnce('`url.parse()` behavior is not standardized and prone to errors that have security implications. ' +
    'Use the WHATWG URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.', 'DEP0169');
}

function asciiHostname(name, input) {
  if (name.length > 255) return '';
  if (/^[\0-\x7f]*$/.test(name)) return name.toLowerCase();
  const ascii = require('url').domainToASCII(name);
  if (ascii === '') throw Object.assign(coded('ERR_INVALID_URL'), { input });
  return ascii;
}

// takeAuthority fills in the user, host and port, and returns what follows them.
function takeAuthority(url, text, input) {
  const [whole, auth, host] = /^(?:([^/?#]*)@)?([^/?# "%';<>\\^`{|}]*)/.exec(text);
  let rest = text.slice(whole.length);
  if (auth !== undefined) url.auth = decodeURIComponent(auth.replace(/[\t\n\r]/g, ''));
  const [, name, junk, port] = /^(\[.*\]|[^:]*)(.*?)(?::(\d*))?$/.exec(host.replace(/[\t\n\r]/g, ''));
  if (junk !== '') {
    if (release.has('URLParseRefusesBadPort')) throw invalidArgValue('url', 'Invalid port in url', input);
    deprecateOnce(`The URL ${input} is invalid. Future versions of Node.js will throw an error.`, 'DEP0170');
    rest = `/${junk}${rest}`;
  }
  const hostname = asciiHostname(name, input);
  url.port = port || null;
  url.host = port ? `${hostname}:${port}` : hostname;
  url.hostname = hostname.replace(/^\[(.*)\]$/, '$1');
  return url.hostname !== hostname && rest[0] !== '/' ? `/${rest}` : rest;
}

function parse(url, input, parseQuery, slashesDenoteHost) {
  validateString(input, 'url');
  let rest = input.replace(/^[\0- \xa0\ufeff]+|[\0- \xa0\ufeff]+$/g, '')
    .replace(/^[^?#]*/, (head) => head.replaceAll('\\', '/'));
  const protocol = /^[a-z0-9.+-]+:/i.exec(rest)?.[0].toLowerCase();
  url.protocol = protocol ?? null;
  rest = rest.slice(protocol?.length);
  const barePath = !slashesDenoteHost && /^\/(?!\/\/)[^#@\s]*$/.test(rest) && protocol === undefined;
  if (protocol !== 'javascript:') {
    if (rest.startsWith('//') && (protocol || slashesDenoteHost || /^\/\/[^@/]+@[^@/]/.test(rest))) {
      url.slashes = true;
      rest = rest.slice(2);
    }
    if (url.slashes || (protocol && !isSlashed(protocol))) rest = takeAuthority(url, rest, input);
    if (!barePath) rest = rest.replace(/[\t\n\r "'<>\\^`{|}]/g, percent);
  }
  const [, pathname, search, hash] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(rest);
  url.hash = hash ?? null;
  url.search = search ?? null;
  url.query = parseQuery ? querystring.parse(search?.slice(1)) : search?.slice(1) ?? null;
  url.pathname = pathname || (isSlashed(protocol) && url.hostname ? '/' : null);
  url.path = (url.pathname ?? '') + (search ?? '') || null;
  url.href = format(url);
  return url;
}

function formatAuthority({ auth, host, hostname, port }) {
  if (!host && !hostname) return '';
  const user = auth ? `${encodeURIComponent(auth).replaceAll('%3A', ':')}@` : '';
  if (host) return user + host;
  return user + (/^[^[].*:|^:/.test(hostname) ? `[${hostname}]` : hostname) + (port ? `:${port}` : '');
}

const prefixed = (mark, text) => (text && text[0] !== mark ? mark + text : text || '');

function format(url) {
  const protocol = url.protocol ? url.protocol.replace(/:?$/, ':') : '';
  let authority = formatAuthority(url);
  let pathname = (url.pathname || '').replace(/[#?]/g, percent);
  if (url.slashes || (authority && isSlashed(protocol))) {
    authority = `//${authority}`;
    pathname = prefixed('/', pathname);
  } else if (protocol === 'file:') {
    authority = '//';
  }
  const search = prefixed('?', url.search || querystring.stringify(url.query)).replaceAll('#', '%23');
  return protocol + authority + pathname + search + prefixed('#', url.hash);
}

// A relative path keeps the ".." that it cannot apply.
function removeDots(path) {
  const absolute = path[0] === '/';
  const kept = [];
  for (const name of path.slice(absolute ? 1 : 0).replace(/(^|\/)\.\.?$/, '$&/').split('/')) {
    if (name === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (name !== '.' && (name !== '..' || !absolute)) kept.push(name);
  }
  return (absolute ? '/' : '') + kept.join('/');
}

// resolve follows RFC 3986, section 5.2, in its non-strict form, and gives the resulting text.
function resolve(base, target) {
  if (target.protocol && target.protocol !== base.protocol) return format(target);
  if (base.protocol && !base.slashes && !isSlashed(base.protocol) && target.pathname) {
    throw require('internal/errors').unsupported(`url.resolve of a path against a ${base.protocol} URL`);
  }
  const result = { ...base, hash: target.hash };
  if (target.host !== null) {
    const auth = target.auth ?? (target.host === base.host ? base.auth : null);
    Object.assign(result, target, { protocol: base.protocol, auth });
    result.pathname ??= isSlashed(base.protocol) ? '/' : null;
  } else if (target.pathname) {
    const folder = target.pathname[0] === '/' ? '' : (base.pathname ?? (base.host ? '/' : '')).replace(/[^/]*$/, '');
    Object.assign(result, { pathname: folder + target.pathname, search: target.search });
  } else {
    result.search = target.search ?? base.search;
  }
  if (target.pathname) result.pathname = removeDots(result.pathname);
  return format({ ...result, query: null });
}

module.exports = { format, parse, resolve, warnOfParse };
