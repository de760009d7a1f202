const path = require('path');

for (const text of ['', '.', './', '/..', 'a//b/../c/', '../../a', 'a/..', '//a']) console.log([path.normalize(text)]);
console.log(path.join(), path.join('', ''), path.join('/', '/a', '', '../b/'), path.join('a', '..', '..'));
console.log(path.resolve('/a', 'b', '/c', '../d/'), path.relative('/a/b/c', '/a/x'), [path.relative('/a', '/a/')]);
console.log(path.relative(__dirname, path.resolve('lib', '.', 'x.js')));
