const vm = require('vm');

const script = new vm.Script('new Error()\n//# sourceURL=renamed.js\n//# sourceMappingURL=out.map', 'given.js');
console.log(script.sourceMapURL, new vm.Script('1').sourceMapURL);
console.log(script.runInThisContext().stack.split('\n')[1]);
