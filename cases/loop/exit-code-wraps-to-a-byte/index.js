process.on('exit', (code) => console.log(code));
process.exitCode = 258;
process.exit();
