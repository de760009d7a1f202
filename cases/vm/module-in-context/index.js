const vm = require('node:vm');
const context = vm.createContext({ given: 1 });
const module_ = new vm.SourceTextModule(`globalThis.made = given + 1; Array.prototype.mark = true;
  export const list = [typeof process, import.meta.url, [].mark]; await null; throw new TypeError('late');`, {
  context, initializeImportMeta(meta, module) { meta.url = module.identifier; },
});
module_.link(() => {}).then(() => module_.evaluate()).catch((error) => {
  console.log(error instanceof TypeError, error instanceof vm.runInContext('TypeError', context), module_.context === context);
  console.log(context, module_.namespace, [].mark, require('node:util').types.isModuleNamespaceObject(module_.namespace));
});
