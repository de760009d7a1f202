const { Script } = require('vm');

const slips = ['log(a b)', 'let a; var a', '"open', 'function () {}', 'function f() { await g(); }', '1++', '/(/',
  'if (a) else b', 'class A { m(a b) {} }', 'a ?? b || c', 'break outer'];
for (const slip of slips) {
  try {
    new Script(slip);
  } catch (error) {
    console.log(error.stack.split('\n').slice(1, 5).join('\n'));
  }
}
