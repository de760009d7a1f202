console.log(Object.keys(module).join());
console.log(Object.keys(require).join(), require.name, require.length);
