// Apart from import.js, since fewer versions of Node can parse it. Each reads the one option that it knows.
const attributes = { type: 'json' };

module.exports = async (specifier) => ({ value: await import(specifier, { with: attributes, assert: attributes }) });
