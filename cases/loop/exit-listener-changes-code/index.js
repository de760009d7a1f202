process.exitCode = 2;
process.on('exit', () => (process.exitCode = 5));
process.on('exit', (code) => console.log(code, process.exitCode));
