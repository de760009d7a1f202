const vm = require('vm');

const frame = (code, options) => vm.runInThisContext(code, options).stack.split('\n')[1];
const shifted = { filename: 'page.html', lineOffset: 10, columnOffset: 20 };
console.log(frame('new Error()'));
console.log(frame('new Error()', 'named.js'));
console.log(frame('new Error()', shifted));
console.log(frame('\nnew Error()', shifted));
