const { SourceTextModule } = require('node:vm');
const module_ = new SourceTextModule('export { a } from "a"; import "b" with { type: "json" }; import "a";');
console.log(module_.moduleRequests);
if (module_.linkRequests) {
  const [a, b] = [new SourceTextModule('export const a = 1'), new SourceTextModule('')];
  for (const misuse of [() => module_.instantiate(), () => module_.linkRequests([a]), () => module_.linkRequests([a, 1])]) {
    try {
      misuse();
    } catch (error) {
      console.log(error.code);
    }
  }
  module_.linkRequests([a, b]);
  module_.instantiate();
  module_.evaluate();
  console.log(module_.status, module_.namespace.a);
}
