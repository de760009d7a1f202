const { exec, execSync } = require('node:child_process');

const run = require('node:util').promisify(exec);
const show = (error) => console.log(JSON.stringify(error.message), { ...error });
try {
  execSync('echo out; echo err >&2; exit 2', { encoding: 'utf8' });
} catch ({ message, status, stdout }) {
  console.log([message, status, stdout]);
}
(async () => {
  console.log(await run('echo fine'));
  await run('echo err >&2; exit 2').catch(show);
  await run('while :; do :; done', { timeout: 20 }).catch(show);
  await run('echo too much', { maxBuffer: 3 }).catch(show);
})();
