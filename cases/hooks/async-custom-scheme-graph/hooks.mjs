const sources = {
  'memory://app/a.js': 'import { url } from "./lib/b.js"; export const text = `a got ${url}`;',
  'memory://app/lib/b.js': 'import "../a.js"; export const url = await import.meta.url;',
};
export const load = (url, context, next) =>
  url in sources ? { format: 'module', source: sources[url], shortCircuit: true } : next(url, context);
