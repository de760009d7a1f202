console.log(require.main === module, module.id, process.argv.slice(1));
