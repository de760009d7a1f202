const { URL } = require('url');

console.log(new URL('../b', 'file:///x/y/z').href);
