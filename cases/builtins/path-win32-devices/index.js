const { normalize, relative } = require('path').win32;
console.log(['nul:a', 'COM1:', 'a\\c:\\x', 'x/../ab:', 'con', 'a:b'].map(normalize), relative('\\a\\b', '\\c'), relative('\\a\\b', '\\a\\c'));
console.log(require('url').resolve('http://h/../x', '?q'));
