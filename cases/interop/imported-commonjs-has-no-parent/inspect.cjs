console.log(module.parent, require.main, process.mainModule, module.id, module.loaded, this === exports);
