const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const url = new URL('../b c?q=1#h', 'HTTPS://user:pw@Bücher.example:443/x/y/z');
console.log(url);
Object.assign(url, { port: 'bad', protocol: 'http', pathname: 'a^b', hash: '', host: '[::1]:81', password: '' });
console.log(String(url), JSON.stringify({ url }), new URL('data:text ?x').href, new URL('blob:https://a.b/c').origin);
console.log(URL.canParse('x'), URL.canParse('x', 'file:///'));
attempt(() => new URL('no-scheme'));
