const { parseArgs } = require('util');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const options = {
  verbose: { type: 'boolean', short: 'v', multiple: true },
  name: { type: 'string', short: 'n' },
  mode: { type: 'string', default: 'fast' },
};
attempt(() => parseArgs({ options, args: ['-vvnx', 'file', '--', '--mode'], allowPositionals: true, tokens: true }));
for (const args of [['--name=a=b'], ['--other'], ['file'], ['-n'], ['-n', '-v'], ['--verbose=1']]) {
  attempt(() => parseArgs({ options, args }).values);
}
