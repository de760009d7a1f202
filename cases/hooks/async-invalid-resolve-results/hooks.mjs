const results = {
  unfinished: { url: 'node:os' },
  path: { url: './relative.mjs', shortCircuit: true },
  format: { url: 'node:os', format: 1, shortCircuit: true },
  attributes: { url: 'node:os', importAttributes: 'json', shortCircuit: true },
};
export const resolve = async (specifier) => results[specifier];
