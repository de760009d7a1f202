process.chdir('other');
console.log(require('./dep'), process.cwd());
