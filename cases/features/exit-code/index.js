process.exitCode = 3;
console.log('leaving');
process.exit();
console.log('must not run');
