Error.prepareStackTrace = (error, sites) => sites[0].getFunctionName() + ' at line ' + sites[0].getLineNumber();
function capture(target) {
  Error.captureStackTrace(target);
  return target.stack;
}
console.log(capture({}));
