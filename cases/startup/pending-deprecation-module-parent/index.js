console.log(module.parent, module.parent);
