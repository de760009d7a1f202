const vm = require('vm');

(async () => {
  await vm.runInThisContext('import("node:path")').catch((error) => console.log(error.name, error.code));
  const script = new vm.Script('import("./dep.mjs")', {
    filename: `${__dirname}/lib/virtual.js`,
    importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  });
  console.log((await script.runInThisContext()).default);
})();
