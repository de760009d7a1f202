let aliases;
export async function initialize(data) {
  await new Promise((resolve) => setTimeout(resolve, 1));
  ({ aliases } = data);
}
export const resolve = (specifier, context, next) => next(aliases.get(specifier) ?? specifier, context);
