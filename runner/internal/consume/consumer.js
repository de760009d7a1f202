// Loads a package's exports one way, and prints a line of JSON about each. It must run on Node 8.
// Arguments: "require" or "import", and the index of the first export in exports.json.
'use strict';

const { writeSync } = require('fs');
const { types } = require('util');

const way = process.argv[2];
const targets = require('./exports.json').slice(Number(process.argv[3]));
const exit = process.exit.bind(process);
const isReference = (value) => Object(value) === value;

function read(exported, name) {
  try {
    return exported[name];
  } catch (error) {
    return error;
  }
}

function typeOf(value) {
  if (value === null) return 'null';
  if (types && types.isModuleNamespaceObject(value)) return 'module';
  if (typeof value === 'function' && /^class\b/.test(Function.prototype.toString.call(value))) return 'class';
  return Array.isArray(value) ? 'array' : typeof value;
}

// Every CommonJS module has the name "module.exports" from Node 23 on, so it says nothing about a package.
function namesOf(exported) {
  if (!isReference(exported) || Array.isArray(exported)) return [];
  return Object.keys(exported).filter((name) => name !== 'module.exports' && name !== '__esModule').sort();
}

// Two ways give one instance if they give the same object, or wrappers around the same objects.
function instances(imported, required) {
  if (imported === required || isReference(required) && imported.default === required) return 'one';
  const wrapped = isReference(imported.default) && !namesOf(required).includes('default') ? imported.default : {};
  const shared = [];
  for (const side of [imported, wrapped]) {
    for (const name of namesOf(side)) {
      if (isReference(read(side, name)) && isReference(read(Object(required), name))) {
        shared.push(read(side, name) === read(required, name));
      }
    }
  }
  if (shared.length > 0) return shared.every(Boolean) ? 'one' : 'two';
  return typeOf(required) === 'module' || imported.default === required ? 'one' : 'two';
}

function importer(json) {
  try {
    return require(json ? './import_json.js' : './import.js');
  } catch (error) {
    throw Object.assign(error, { code: 'NO_IMPORT', message: 'this version lacks the syntax to import it' });
  }
}

async function describe({ specifier, json }) {
  const { exported } = way === 'import' ? await importer(json)(specifier) : { exported: require(specifier) };
  const names = namesOf(exported).map((name) => `${name}: ${typeOf(read(exported, name))}`);
  const result = { type: typeOf(exported), names };
  if (way === 'import') {
    // If require fails, the other consumer reports it.
    result.instances = await Promise.resolve().then(() => instances(exported, require(specifier))).catch(() => '');
  }
  return result;
}

async function main() {
  for (const target of targets) {
    const result = await describe(target).catch((error) => ({
      error: String(error && (error.code || error.name) || 'thrown value'),
      message: String(error && error.message || error).split('\n')[0],
    }));
    writeSync(1, `\nnodediff-export ${JSON.stringify(result)}\n`);
  }
  exit(0); // The package may have left a timer or a server running.
}

main();
