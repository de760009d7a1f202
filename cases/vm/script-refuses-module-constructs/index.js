const vm = require('vm');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

for (const code of ['return 1', 'import "a"', 'export {}', 'import.meta', 'await 1', 'new.target']) {
  attempt(() => new vm.Script(code));
}
