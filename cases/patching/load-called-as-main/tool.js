console.log(module.id, require.main === module, module.parent);
