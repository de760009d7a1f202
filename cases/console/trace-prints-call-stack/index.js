Error.stackTraceLimit = 2;
function inner() {
  console.trace('at step %d', 1);
}
inner();
