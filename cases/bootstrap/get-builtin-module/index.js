function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

require.cache.path = { exports: 'fake', loaded: true };
console.log(require('path'), process.getBuiltinModule('path') === require('node:path'));
console.log(process.getBuiltinModule('./index.js'), process.getBuiltinModule('test'));
attempt(() => process.getBuiltinModule(1));
