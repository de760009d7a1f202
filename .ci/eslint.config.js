'use strict';

// Patterns are relative to the repository's root, where `make lint-js` runs.
const js = require('@eslint/js');
const globals = require('globals');

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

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
  // A built-in is the body of a function of these names, and requires the web globals that it uses.
  { files: ['impl/internal/**'], languageOptions: { globals: readonly('process', 'internalBinding', 'primordials') } },
  // The probe and the container's agent run on Node 8 and later.
  { files: ['oracle/**/*.js'], languageOptions: { ecmaVersion: 2017 } },
  { files: ['reports/**/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
];
