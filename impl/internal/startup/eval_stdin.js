// `node -`, and node with no script.
const { preload } = require('internal/main/run_main_module');

// Reads all of standard input. A terminal would get Node's REPL, which gonode refuses.
exports.readInput = (use) => {
  if (process.argv[1] !== '-' && process.stdin.isTTY) throw require('internal/errors').unsupported('The REPL');
  let source = '';
  process.stdin.setEncoding('utf8');
  process.stdin.on('data', (chunk) => { source += chunk; });
  process.stdin.on('end', () => use(source));
};

exports.main = () => {
  preload();
  exports.readInput((source) => require('internal/main/eval_string').runSource(source, '[stdin]'));
};
