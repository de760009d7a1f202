// A Node that exits with another status.
process.on('exit', () => { process.exitCode = 7; });
