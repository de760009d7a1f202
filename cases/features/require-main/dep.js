console.log('dependency: ' + (require.main === module) + ' ' + require.main.filename);
