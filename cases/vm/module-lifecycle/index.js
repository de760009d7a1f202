const { SourceTextModule } = require('node:vm');
const attempt = async (action) => {
  try {
    await action();
  } catch (error) {
    console.log(error.code, error.message);
  }
};
(async () => {
  const module = globalThis.running = new SourceTextModule('import "dep"; console.log(running.status); export let count = 1;');
  console.log(module, module.dependencySpecifiers);
  for (const early of [() => module.namespace, () => module.error, () => module.evaluate()]) await attempt(early);
  const linking = module.link(async () => new SourceTextModule(''));
  console.log(module.status);
  await linking;
  await attempt(() => module.link(() => {}));
  console.log(module.status, await module.evaluate(), await module.evaluate(), module.status, module.namespace);
})();
