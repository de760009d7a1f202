const { SourceTextModule, SyntheticModule } = require('node:vm');
const data = new SyntheticModule(['default', 'unset'], function() {
  console.log('evaluating');
  this.setExport('default', 1);
});
console.log(data.status);
const user = new SourceTextModule('import value, { unset } from "data"; export const read = () => [value, unset];');
user.link(() => data).then(() => user.evaluate()).then(() => {
  console.log(user.namespace.read());
  data.setExport('default', 2);
  console.log(user.namespace.read());
  data.setExport('absent', 3);
}).catch((error) => console.log(error.name, error.message));
