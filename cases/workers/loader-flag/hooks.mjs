export async function load(url, context, next) {
  const loaded = await next(url, context);
  return url.endsWith('worker.mjs') ? { ...loaded, source: String(loaded.source).replace('PLACEHOLDER', 'rewritten') } : loaded;
}
