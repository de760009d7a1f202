console.log(require.main === module, process.argv[1]);
