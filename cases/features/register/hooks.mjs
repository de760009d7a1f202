export function resolve(specifier, context, nextResolve) {
  return nextResolve(specifier.replace('plain', 'hooked'), context);
}

export async function load(url, context, nextLoad) {
  const { format, source } = await nextLoad(url, context);
  return { format, source: String(source).replace('resolved', 'resolved and loaded') };
}
