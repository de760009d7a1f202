const { SourceTextModule } = require('node:vm');
const texts = {
  a: 'import { bump } from "b"; import "c" with { kind: "side" }; export let count = 0; export const add = () => count++; bump();',
  b: 'import { add, count } from "a"; import "c"; export function bump() { add(); console.log("count", count); }',
  c: 'console.log("c runs once")',
};
const modules = Object.fromEntries(Object.entries(texts).map(([identifier, text]) => [identifier, new SourceTextModule(text, { identifier })]));
const asked = [];
modules.a.link((specifier, referrer, { attributes }) => {
  asked.push(`${referrer.identifier}>${specifier} ${JSON.stringify(attributes)}`);
  return modules[specifier];
}).then(() => modules.a.evaluate()).then(() => console.log(asked.sort(), modules.b.status));
