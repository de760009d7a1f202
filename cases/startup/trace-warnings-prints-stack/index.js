Error.stackTraceLimit = 1;
function careful() {
  process.emitWarning('traced');
}
careful();
