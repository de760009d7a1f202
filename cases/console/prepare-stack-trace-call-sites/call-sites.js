module.exports = () => {
  const previous = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, sites) => sites;
  const { stack } = new Error();
  Error.prepareStackTrace = previous;
  return stack;
};
