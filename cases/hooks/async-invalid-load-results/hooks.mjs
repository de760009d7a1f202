const results = {
  unfinished: { format: 'module', source: '' },
  source: { format: 'module', source: 1, shortCircuit: true },
  unknown: { format: 'yaml', source: '', shortCircuit: true },
};
export const load = async (url) => results[url.slice('test:'.length)];
