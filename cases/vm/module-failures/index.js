const { SourceTextModule, createContext } = require('node:vm');
async function report(text, linker) {
  let module;
  try {
    module = new SourceTextModule(text);
    await module.link(linker);
    await module.evaluate();
  } catch (error) {
    console.log(error.name, error.code, error.message, module?.status, module?.status === 'errored' && module.error === error);
  }
  return module;
}
(async () => {
  await report('export default');
  await report('import "a"', () => ({}));
  await report('import "a"', async () => { throw new RangeError('from the linker'); });
  await report('import "a"', () => new SourceTextModule('', { context: createContext() }));
  await report('import { absent } from "a"', () => new SourceTextModule(''));
  const failed = await report('throw new URIError("while running")', () => {});
  await report('import "a"', () => failed);
})();
