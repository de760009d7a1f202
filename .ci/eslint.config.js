'use strict';

// Patterns are relative to the repository's root, where `make lint-js` runs.
const js = require('@eslint/js');
const globals = require('globals');

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

// What runs between a call of require() or import() and the module's first line, or between two callbacks, must work
// whatever a script has done to the built-ins, as it does in Node. Other files may use the language as it is.
const SURVIVORS = [
  'bootstrap/*.js', 'cjs/*.js', 'esm/*.js', 'loop/tasks/*.js', 'startup/run_main_module.js',
  'builtins/js/{path,timers}.js', 'builtins/js/internal/{errors,event_emitter,validators}.js',
];
const BUILT_INS = ['Array', 'Error', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Promise', 'Reflect', 'RegExp', 'Set',
  'String', 'Symbol', 'TypeError', 'WeakMap'];
const METHODS = [Array, String, RegExp, Function, Promise].flatMap((type) => Object.getOwnPropertyNames(type.prototype))
  .filter((name) => !['compile', 'link'].includes(name)); // Bindings have functions of these names.
const patchable = (selector, what) => ({ selector, message: `A script can replace ${what}: use primordials.` });

module.exports = [
  // Cases and test data are programs under test: many are wrong on purpose.
  { ignores: ['cases/', '**/testdata/', 'bin/', 'dist/', 'reports/out/'] },
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': ['error', 'always', { null: 'ignore' }],
      'max-len': ['error', { code: 120, ignoreUrls: true }],
      'max-lines': ['error', { max: 500, skipBlankLines: true, skipComments: true }],
      'max-lines-per-function': ['error', { max: 60, skipBlankLines: true, skipComments: true }],
      'no-control-regex': 'off',
      'no-redeclare': ['error', { builtinGlobals: false }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', caughtErrorsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { ignores: ['impl/internal/**', 'reports/**'], languageOptions: { globals: globals.node } },
  { files: ['impl/internal/test262/*.js'], languageOptions: { globals: globals.node } },
  // A built-in is the body of a function of these names, and requires the web globals that it uses.
  { files: ['impl/internal/**'], languageOptions: { globals: readonly('process', 'internalBinding', 'primordials') } },
  {
    files: SURVIVORS.map((pattern) => `impl/internal/${pattern}`),
    // No loader calls the first three, and in Node too WebAssembly needs the built-ins as they were.
    ignores: ['cjs/statics.js', 'cjs/read_package.js', 'esm/find_package_json.js', 'esm/wasm.js']
      .map((file) => `impl/internal/${file}`),
    rules: {
      'no-restricted-globals': ['error', ...BUILT_INS.map((name) => ({ name, message: 'Take it from primordials.' }))],
      'no-restricted-syntax': ['error',
        patchable('ForOfStatement, ArrayPattern, :not(ObjectExpression) > SpreadElement', 'the iterator'),
        patchable(`CallExpression > .callee[computed=false][property.name=/^(${METHODS.join('|')})$/]`, 'this method'),
        patchable(`CallExpression > .callee[object.name=/^(${BUILT_INS.join('|')})$/]`, 'this function'),
      ],
    },
  },
  // The probe and the container's agent run on Node 8 and later.
  { files: ['oracle/**/*.js'], ignores: ['oracle/calibration/importer.js'], languageOptions: { ecmaVersion: 2017 } },
  // The probe's parts are joined into one script, and each says what it gives the others.
  { files: ['oracle/internal/probe/*.js'], languageOptions: { sourceType: 'script' } },
  { files: ['reports/**/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
];
