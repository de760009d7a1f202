export async function resolve(specifier, context, next) {
  const { url } = await next(specifier, context);
  return { url, format: context.importAttributes.type, importAttributes: { type: 'changed' } };
}
export async function load(url, { format, importAttributes }, next) {
  const { source } = await next(url, { format: 'module', importAttributes: {} });
  const seen = [format, importAttributes, Buffer.isBuffer(source), String(source)];
  return { format: 'module', source: `export default ${JSON.stringify(seen)}` };
}
