console.log(module.parent.id, module.parent.filename, module.isPreloading);
