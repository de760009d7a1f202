const sources = [
  'with ({}) {}',
  '010;',
  'let await;',
  'let interface;',
  'function f() { await 1; }',
  'function f() {} function f() {}',
  'var f; function f() {}',
  'let a; delete a;',
  'return;',
  'new.target;',
  '<!-- comment',
  'import.meta = 1;',
  'new import("node:os");',
  'import();',
];

for (const source of sources) {
  try {
    await import(`data:text/javascript,${encodeURIComponent(source)}`);
    console.log(source, '-> accepted');
  } catch (error) {
    console.log(source, '->', error.name, error.message);
  }
}
