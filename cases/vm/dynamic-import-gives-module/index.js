const vm = require('node:vm');
(async () => {
  const context = vm.createContext();
  const target = new vm.SourceTextModule('export default "found"', { context });
  await target.link(() => {});
  await target.evaluate();
  const importModuleDynamically = (specifier, referrer, attributes) => {
    console.log(specifier, referrer.constructor.name, attributes);
    return specifier === 'wrong' ? {} : target;
  };
  const run = (text) => vm.runInContext(text, context, { importModuleDynamically });
  console.log(await run('import("a", { with: { type: "x" } })') === target.namespace, run('import("b") instanceof Promise'));
  console.log((await run('eval("imp" + "ort(\'c\')")')).default, await run('import("wrong")').catch((error) => error.code));
  console.log((await vm.compileFunction('return import("d")', [], { parsingContext: context, importModuleDynamically })()).default);
  const user = new vm.SourceTextModule('export default (await import("e")).default', { context, importModuleDynamically });
  await user.link(() => {});
  await user.evaluate();
  console.log(user.namespace.default);
})();
