process.stdout.on('error', (error) => console.error(error.code, error.syscall));
process.stdin.on('end', () => process.stdout.write('lost\n')).resume();
