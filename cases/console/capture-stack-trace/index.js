Error.stackTraceLimit = 1;
function build() {
  const target = { name: 'Custom', message: 'made by hand' };
  Error.captureStackTrace(target, build);
  return target;
}
function caller() {
  return build();
}
console.log(caller().stack, Object.keys(caller()));
