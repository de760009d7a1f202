export async function resolve(specifier, context, next) {
  const result = await next(specifier, context);
  return context.parentURL ? result : { ...result, url: `${result.url}?inner` };
}
