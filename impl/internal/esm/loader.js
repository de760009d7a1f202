// The ways into the ES module loader. steps.js resolves and loads one module, jobs.js many, and graph.js runs them.

const { PromisePrototypeThen, StringPrototypeIncludes, StringPrototypeStartsWith } = primordials;
const binding = internalBinding('esm');
const options = internalBinding('options');
const release = internalBinding('release');
const graph = require('internal/modules/esm/graph');

const UNSETTLED_AWAIT_STATUS = 13;

function urlInWorkingFolder(name) {
  const cwd = process.cwd();
  return `${binding.fileURL(cwd === '/' ? cwd : `${cwd}/`)}${name}`;
}

async function runImports() {
  if (options.get('--experimental-loader').length > 0) require('internal/thread/hooks_client').start();
  const specifiers = options.get('--import');
  for (let i = 0; i < specifiers.length; i++) await graph.importModule(specifiers[i], urlInWorkingFolder(''));
}

// Runs the preloads and then `start`. The program fails if that rejects, or if the loop drains before it settles.
function runEntry(start) {
  const { idle } = require('internal/bootstrap/node');
  let begun = false;
  idle.code = () => {
    if (!release.has('WarnsOfUnsettledAwait')) {
      // Here the listeners for 'exit' are still told 0.
      process.prependListener('exit', () => { process.exitCode ??= UNSETTLED_AWAIT_STATUS; });
      return undefined;
    }
    if (!begun) return undefined;
    require('internal/modules/esm/explain').reportUnsettledAwait(require('internal/modules/esm/jobs').current.entry);
    return UNSETTLED_AWAIT_STATUS;
  };
  const fail = (error) => {
    idle.code = null;
    require('internal/process/fatal').raise(error, true);
  };
  const begin = () => {
    begun = true;
    PromisePrototypeThen(start(), () => { idle.code = null; }, fail);
  };
  // Without preloads the entry starts loading at once, so that its warnings are out before it can fail.
  if (options.get('--import').length + options.get('--experimental-loader').length === 0) begin();
  else PromisePrototypeThen(runImports(), begin, fail);
}

function runMain(path) {
  if (!options.get('--entry-url')) return runEntry(() => graph.importModule(binding.fileURL(path), undefined));
  process.emitWarning('--entry-url is an experimental feature and might change at any time', 'ExperimentalWarning');
  const { href } = new (require('internal/url').URL)(path, urlInWorkingFolder(''));
  return runEntry(() => graph.importModule(href, undefined));
}

function runEval(source) {
  runEntry(() => graph.importSource(urlInWorkingFolder('[eval1]'), source));
}

// Serves import(). The referrer is a path, a URL, or a name such as "[eval]".
function importDynamically(referrer, specifier, attributes, forSource) {
  let parentURL = referrer;
  if (StringPrototypeStartsWith(referrer, '/')) parentURL = binding.fileURL(referrer);
  else if (!StringPrototypeIncludes(referrer, ':')) parentURL = urlInWorkingFolder(referrer);
  return (forSource ? graph.importCompiled : graph.importModule)(specifier, parentURL, attributes);
}

module.exports = {
  runMain,
  runEval,
  runImports,
  importDynamically,
  get requireESM() { return require('internal/modules/esm/require').requireESM; },
  get register() { return require('internal/thread/hooks_client').register; },
  get findPackageJSON() { return require('internal/modules/esm/find_package_json').findPackageJSON; },
  get syncBuiltinESMExports() { return require('internal/modules/esm/builtins').syncBuiltinESMExports; },
};
