console.log(process.getBuiltinModule('path').basename('/a/b.txt'));
