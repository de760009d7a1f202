console.log(process.title);
