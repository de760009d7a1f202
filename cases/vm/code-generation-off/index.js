const vm = require('vm'),
  c = vm.createContext({}, { codeGeneration: { strings: false } });
for (const s of ['eval("1")', 'new Function("")', 'eval(2)'])
  try {
    console.log(vm.runInContext(s, c));
  } catch (e) {
    console.log(e.name, e.message, e instanceof Error);
  }
