const querystring = require('querystring');

console.log(querystring.parse('a=1&a=2&b=x+y%21&flag&&bad=%zz%e2&c=d=e'));
console.log(querystring.parse('a:1;b:2;c:3', ';', ':', { maxKeys: 2 }));
console.log(querystring.stringify({ a: [1, 'é'], none: [], b: null, c: true, d: {}, 'e f': NaN }));
