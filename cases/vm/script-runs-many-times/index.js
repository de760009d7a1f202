const vm = require('vm');

const script = new vm.Script('count += 1; if (count > 1) "again"; else "first"');
const context = vm.createContext({ count: 0 });
console.log(script.runInContext(context), script.runInContext(context), context);
console.log(script.runInNewContext({ count: 0 }));
