const path = require('path');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

for (const text of ['/', '/a', '//a', 'a/b.tar.gz/', '.profile', 'a/..', 'a.', '/a//b']) {
  console.log(JSON.stringify([path.parse(text), path.dirname(text), path.basename(text, '.gz'), path.extname(text)]));
}
console.log(path.format({ root: '/', name: 'a', ext: 'js' }), path.format({ root: '/', dir: 'd', base: 'b', name: 'n' }));
attempt(() => path.join('a', 1));
attempt(() => path.resolve('a', null));
attempt(() => path.format('a'));
