function sites() {
  const original = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, list) => list;
  const { stack } = new Error();
  Error.prepareStackTrace = original;
  return stack.slice(0, 3);
}

const tracer = { trace() { return sites(); } };
for (const site of tracer.trace()) {
  console.log(site.getFileName() === __filename, site.getLineNumber(), site.getColumnNumber(), site.getFunctionName(),
    site.getTypeName(), site.getMethodName(), site.isToplevel(), site.isConstructor(), String(site));
}
