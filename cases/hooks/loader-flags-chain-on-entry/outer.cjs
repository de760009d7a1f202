exports.resolve = async (specifier, context, next) => {
  const result = await next(specifier, context);
  return { ...result, url: `${result.url}&outer` };
};
