const vm = require('vm');

for (const name of ['process', 'require', 'global', 'setTimeout', 'Buffer', 'URL', 'console', 'JSON', 'globalThis']) {
  console.log(name, vm.runInNewContext(`typeof ${name}`));
}
