console.log('has fs: ' + require('module').builtinModules.includes('fs'));
