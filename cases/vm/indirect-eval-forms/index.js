const vm = require('vm');

for (const code of [
  'var alias = eval; alias("var made = 1")',
  'eval?.("var made = 2")',
  'eval.call(null, "var made = 3")',
  '["var made = 4"].forEach(eval)',
  '(function () { eval("var made = 5") })()',
]) {
  const sandbox = {};
  vm.runInNewContext(code, sandbox);
  console.log(sandbox.made, typeof made);
}
