const { SourceTextModule } = require('node:vm');
const slow = new SourceTextModule('export default await new Promise((resolve) => setImmediate(resolve, "late"));');
const user = new SourceTextModule('import value from "slow"; console.log(value);');
user.link(() => slow).then(() => {
  console.log(slow.hasTopLevelAwait?.(), user.hasTopLevelAwait?.(), user.hasAsyncGraph?.());
  const done = user.evaluate();
  console.log(user.status);
  return done;
}).then(() => console.log('done'));
