console.log(process.execArgv, process.argv.slice(2), process.noDeprecation);
