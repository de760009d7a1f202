const vm = require('vm');

const context = vm.createContext({ name: 'sandbox' });
const run = (code) => console.log(vm.runInContext(code, context));
run('(function () { return this.name; })()');
run('Function("return this")() === globalThis');
run('function strict() { "use strict"; return this; } strict()');
run('[typeof missing, typeof process, eval("name")].join()');
run('try { missing; } catch (error) { error.message; }');
