const assert = require('assert');

try {
  assert.ok(['a', ')'].includes('b'));
} catch (error) {
  const { name, code, actual, expected, operator, generatedMessage } = error;
  console.log(error.message, { name, code, actual, expected, operator, generatedMessage });
  console.log(error instanceof assert.AssertionError, error.stack.split('\n')[0]);
}
