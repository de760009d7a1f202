console.log(process.argv.slice(1).join(' '));
