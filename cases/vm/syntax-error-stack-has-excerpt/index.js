const vm = require('vm');

try {
  new vm.Script('const a = 1;\nconst b = a +* 2;', { filename: 'sum.js' });
} catch (error) {
  console.log(error.stack.split('\n').slice(0, 5).join('\n'));
}
