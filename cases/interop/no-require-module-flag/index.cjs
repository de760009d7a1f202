console.log(process.features.require_module);
