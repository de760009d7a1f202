const vm = require('vm');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const context = vm.createContext({ caught: false });
const endless = 'try { for (;;); } catch { caught = true; } finally { caught = true; }';
attempt(() => vm.runInContext(endless, context, { timeout: 50 }));
console.log(vm.runInContext('caught', context));
