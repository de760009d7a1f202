// module.findPackageJSON.

const binding = internalBinding('esm');
const { coded } = require('internal/errors');
const { validateString } = require('internal/validators');
const { URL } = require('internal/url');

function baseURL(base) {
  if (base instanceof URL) return base.href;
  validateString(base, 'base');
  return base.startsWith('/') ? binding.fileURL(base) : new URL(base).href;
}

function findPackageJSON(specifier, base = 'data:') {
  if (arguments.length === 0) throw coded('ERR_MISSING_ARGS', '"specifier" argument');
  if (typeof specifier === 'symbol') validateString(specifier, 'specifier');
  const request = `${specifier}`;
  const parentURL = baseURL(base);
  if (!/^[./]/.test(request) && !URL.canParse(request)) {
    new URL('./package.json', parentURL); // Throws for a base that has no folder.
    return binding.packageJSON(request, parentURL) || undefined;
  }
  let url;
  try {
    url = binding.resolve(request, parentURL);
  } catch (error) {
    if (error.code !== 'ERR_UNSUPPORTED_DIR_IMPORT') throw error;
    url = error.url;
  }
  return binding.scope(binding.filePath(url))?.path;
}

module.exports = { findPackageJSON };
