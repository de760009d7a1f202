export async function resolve(specifier, context, next) {
  const { url } = await next(`${specifier}-second`);
  return { url: `${url}-back` };
}
