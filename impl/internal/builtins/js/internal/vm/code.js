// The compiled text behind a vm.Script or vm.compileFunction, and what its import() calls do.
const { coded } = require('internal/errors');
const { validateFunction, validateInteger, validateString } = require('internal/validators');
const { compile, importModule } = internalBinding('vm');

const USE_MAIN_CONTEXT_DEFAULT_LOADER = Symbol('vm_dynamic_import_main_context_default');
const INT32 = 2 ** 31;

// The code that was given a way to import, by the id that its import() calls carry.
const importers = new primordials.SafeMap();
let warned = false;

class Code {
  // The script or function that the user holds.
  owner;

  // params is null for a script.
  constructor(text, params, options, defaultName) {
    const { filename = defaultName, lineOffset = 0, columnOffset = 0, importModuleDynamically: loader } = options;
    validateString(filename, 'options.filename');
    validateInteger(lineOffset, 'options.lineOffset', -INT32, INT32 - 1);
    validateInteger(columnOffset, 'options.columnOffset', -INT32, INT32 - 1);
    if (loader !== undefined && loader !== USE_MAIN_CONTEXT_DEFAULT_LOADER) {
      validateFunction(loader, 'options.importModuleDynamically');
    }
    this.text = text;
    this.filename = filename;
    this.loader = loader;
    const id = loader !== undefined && text.includes('import') ? `${importers.size}` : '';
    if (id !== '') importers.set(id, this);
    this.compiled = compile(text, filename || '<anonymous>', id, lineOffset, columnOffset, params);
  }
}

async function importThroughCallback(code, specifier, options) {
  if (code === undefined) throw coded('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING');
  if (!internalBinding('options').get('--experimental-vm-modules')) {
    throw coded('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG');
  }
  const { loader, owner } = code;
  const namespace = await loader(specifier, owner, { __proto__: null, ...options }, 'evaluation');
  if (!require('util').types.isModuleNamespaceObject(namespace)) throw coded('ERR_VM_MODULE_NOT_MODULE');
  return namespace;
}

function importFromScript(id, specifier, options) {
  const code = importers.get(id);
  if (code?.loader !== USE_MAIN_CONTEXT_DEFAULT_LOADER) return importThroughCallback(code, specifier, options);
  if (!warned) {
    warned = true;
    process.emitWarning('vm.USE_MAIN_CONTEXT_DEFAULT_LOADER is an experimental feature and might change at any time',
      'ExperimentalWarning');
  }
  const { filename } = code;
  return importModule(/^(\/|file:)/.test(filename) ? filename : `${process.cwd()}/`, specifier, options);
}

module.exports = { Code, USE_MAIN_CONTEXT_DEFAULT_LOADER, importFromScript };
