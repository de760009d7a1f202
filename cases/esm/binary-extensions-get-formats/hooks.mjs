export async function resolve(specifier, context, nextResolve) {
  return { url: `format:${(await nextResolve(specifier)).format}` };
}
