const loaded = () => process.moduleLoadList.includes('NativeModule child_process');
require.resolve('child_process');
require('module').isBuiltin('child_process');
console.log(loaded());
process.getBuiltinModule('child_process');
console.log(loaded());
