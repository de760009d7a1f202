const test = require('node:test');

const maths = { double: (n) => n * 2 };
test('mocks', (t) => {
  const { mock } = t.mock.method(maths, 'double', (n) => -n);
  mock.mockImplementationOnce(() => 0, 1);
  console.error(maths.double(1), maths.double(2), maths.double(3), mock.callCount());
  console.error(mock.calls.map((call) => [call.arguments, call.result, call.this === maths]));
});
test('restored', () => console.error(maths.double(1)));
