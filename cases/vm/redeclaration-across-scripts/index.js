const vm = require('vm');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const context = vm.createContext({ ran: false });
vm.runInContext('let taken = 1;', context);
attempt(() => vm.runInContext('ran = true; var taken;', context));
console.log(context.ran);
