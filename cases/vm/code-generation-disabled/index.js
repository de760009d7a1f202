const vm = require('vm');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const context = vm.createContext({}, { codeGeneration: { strings: false } });
attempt(() => vm.runInContext('eval("1")', context));
attempt(() => vm.runInContext('new Function("")', context));
