// WebAssembly modules as ES modules, and as the values of source phase imports.
const binding = internalBinding('esm');
const { has } = internalBinding('release');
const { WebAssembly: { Instance, LinkError, Module } } = require('internal/wasm');
const { imports: importsOf, exports: exportsOf } = Module;

// The namespace has the values of globals. Another WebAssembly module imports the globals themselves.
const instances = new primordials.SafeWeakMap();
const isCurrent = has('ImportWasm');
let warned = false;

function warn(feature) {
  if (warned) return;
  warned = true;
  process.emitWarning(`${feature} is an experimental feature and might change at any time`, 'ExperimentalWarning');
}

function checkNames(wasm, url) {
  const isReserved = (name) => /^wasm(-js)?:/.test(name);
  for (const { module, name } of importsOf(wasm)) {
    if (module.startsWith('wasm-js:')) throw new LinkError(`Invalid Wasm import "${module}" in ${url}`);
    if (isReserved(name)) throw new LinkError(`Invalid Wasm import name "${module}" in ${url}`);
  }
  for (const { name } of exportsOf(wasm)) {
    if (isReserved(name)) throw new LinkError(`Invalid Wasm export name "${name}" in ${url}`);
  }
}

function compile(url, source) {
  if (!isCurrent) warn('Importing WebAssembly modules');
  if (typeof source !== 'object' || source === null) {
    throw require('internal/modules/esm/explain').missingSource(source);
  }
  let wasm;
  try {
    wasm = new Module(source, { builtins: ['js-string'] });
  } catch (error) {
    const message = isCurrent ? error.message : error.message.replace('Module()', 'compile()');
    error.message = `${url.startsWith('file:') ? binding.filePath(url) : url}: ${message}`;
    throw error;
  }
  if (isCurrent) checkNames(wasm, url);
  return wasm;
}

function valueOf(global) {
  try {
    return global.value;
  } catch {
    return undefined; // JavaScript cannot hold a v128.
  }
}

// The record is that of a JavaScript module with the same imports and exports, whose body makes the instance.
function translateWasm(url, source) {
  const wasm = compile(url, source);
  const specifiers = [...new Set(importsOf(wasm).map(({ module }) => module))];
  const exported = exportsOf(wasm);
  const instantiate = (...namespaces) => {
    if (isCurrent) warn('Importing WebAssembly module instances');
    const imports = { __proto__: null };
    namespaces.forEach((namespace, i) => { imports[specifiers[i]] = instances.get(namespace) ?? namespace; });
    const { exports } = new Instance(wasm, imports);
    instances.set(binding.namespace(record), exports);
    return exported.map(({ name, kind }) => (kind === 'global' && isCurrent ? valueOf(exports[name]) : exports[name]));
  };
  const text = [
    ...specifiers.map((specifier, i) => `import * as i${i} from ${JSON.stringify(specifier)};`),
    `let [${exported.map((_, i) => `e${i}`)}] = import.meta.instantiate(${specifiers.map((_, i) => `i${i}`)});`,
    `export { ${exported.map(({ name }, i) => `e${i} as ${JSON.stringify(name)}`)} };`,
  ].join('\n');
  const record = binding.compile(url, text, true, (meta) => { meta.instantiate = instantiate; });
  binding.setSource(record, wasm);
  return record;
}

module.exports = { translateWasm };
