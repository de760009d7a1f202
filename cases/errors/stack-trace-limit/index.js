const deep = (n) => (n === 0 ? new Error('deep') : deep(n - 1));

for (const limit of [10, 2, 0, 25, 'none']) {
  Error.stackTraceLimit = limit;
  const error = deep(30);
  Error.stackTraceLimit = 1;
  console.log(limit, error.stack?.split('\n').length);
}
