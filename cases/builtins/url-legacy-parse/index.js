const url = require('url');

console.log(url.parse('HTTP://me:pw@Example.com:80/a b\\c?x=1&x=2#h', true));
for (const text of ['/only/path?q', '//a/b', 'mailto:me@example.com', 'file:///a', 'http://[::1]:8']) {
  console.log(JSON.stringify(url.parse(text)));
}
console.log(url.format({ protocol: 'https', hostname: 'a.b', port: 1, pathname: 'p?', query: { q: 'é' }, hash: 'h' }));
for (const [from, to] of [['/a/b', 'c'], ['http://a/b/c?q', '../../d'], ['a/b', '../../c'], ['https://a/b', '//c'],
  ['http://a/b?q', '#h']]) console.log(url.resolve(from, to));
