// Runs one test: host.js TEST FLAGS [HARNESS_FILE...]. It gives the test what INTERPRETING.md asks of a host, and
// prints how it ended, as "test262: passed" or "test262: threw NAME: MESSAGE".
const { readFileSync } = require('fs');
const { print } = require('test262');
const vm = require('vm');

const { stringify } = JSON;
const [file, flagList, ...includes] = process.argv.slice(2);
const flags = flagList.split(',');
const report = (error) =>
  print(`test262: threw ${error?.constructor?.name}: ${stringify(`${error?.message ?? error}`)}`);

globalThis.print = print;
globalThis.$262 = {
  global: globalThis,
  evalScript: (code) => vm.runInThisContext(code),
  detachArrayBuffer: (buffer) => void structuredClone(buffer, { transfer: [buffer] }),
  createRealm: () => ({ global: vm.runInNewContext('this') }),
};
process.on('unhandledRejection', () => {});
for (const include of includes) vm.runInThisContext(readFileSync(include, 'utf8'), include);

const source = readFileSync(file, 'utf8');
if (flags.includes('module') || flags.includes('dynamic-import')) {
  // The suite's modules are .js files under a package.json that has no "type".
  require('module').registerHooks({
    load: (url, context, next) => next(url, url.endsWith('.js') ? { ...context, format: 'module' } : context),
  });
}
if (flags.includes('module')) {
  import(require('url').pathToFileURL(file)).then(() => print('test262: passed'), report);
} else {
  try {
    vm.runInThisContext((flags.includes('onlyStrict') ? '"use strict";' : '') + source,
      { filename: file, importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER });
    print('test262: passed');
  } catch (error) {
    report(error);
  }
}
