const path = require('path');
const win = require('path/win32');

console.log(win === path.win32, require('path/posix') === path, win.posix === path, win.sep, win.delimiter);
for (const text of ['C:/a/../b/', 'C:a', '\\\\host\\share\\a\\..\\b', '/a/b']) {
  console.log(win.normalize(text), win.isAbsolute(text), win.dirname(text), JSON.stringify(win.parse(text)));
}
console.log(win.join('C:', 'a', '/b'), win.resolve('C:\\a', 'D:\\b', '\\c'), win.toNamespacedPath('C:\\a'));
console.log(win.relative('C:\\A\\b', 'c:\\a\\c'), win.relative('C:\\a', 'D:\\a'));
