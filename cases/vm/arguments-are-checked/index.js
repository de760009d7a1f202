const vm = require('vm');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => vm.runInContext('1', {}));
attempt(() => vm.isContext('text'));
attempt(() => new vm.Script('1', { lineOffset: 1.5 }));
attempt(() => vm.runInThisContext('1', { timeout: 0 }));
attempt(() => vm.compileFunction('', [1]));
