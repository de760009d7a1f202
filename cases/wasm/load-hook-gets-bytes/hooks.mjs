export async function load(url, context, next) {
  const loaded = await next(url, context);
  if (loaded.format === 'wasm') loaded.source[loaded.source.indexOf(200)] += 1;
  return loaded;
}
