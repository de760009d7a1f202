const sources = [
  'export { missing };',
  'let a; export { a, a };',
  'export default 1; export default 2;',
  'import a from "node:os"; let a;',
  'import { default } from "node:os";',
  'import { "name" } from "node:os";',
  'import { arch as eval } from "node:os";',
  'export { "name" };',
  'let a; export { a as "\\ud800" };',
  '{ export const a = 1; }',
  'if (true) import "node:os";',
  'import * from "node:os";',
  'import "node:os" with { type: "a", type: "b" };',
];

for (const source of sources) {
  try {
    await import(`data:text/javascript,${encodeURIComponent(source)}`);
    console.log(source, '-> accepted');
  } catch (error) {
    console.log(source, '->', error.name, error.message);
  }
}
