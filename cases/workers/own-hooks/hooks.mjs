export const resolve = (specifier, context, next) =>
  (specifier === 'virtual:answer' ? { url: 'data:text/javascript,export default 42', shortCircuit: true } : next(specifier));
