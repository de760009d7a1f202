console.log(process.mainModule === module);
process.mainModule = { id: 'impostor' };
console.log(require.main.id, require('./dep'));
