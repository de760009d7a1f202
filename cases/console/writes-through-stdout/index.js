const { Console } = console;
const { info } = console;
const write = process.stdout.write;
process.stdout.write = (text) => write.call(process.stdout, `> ${text}`);
info('detached', 1);
new Console({ stdout: process.stderr, inspectOptions: { depth: 0 } }).info({ a: { b: 1 } });
