console.log(process.features.require_module, process.features.typescript);
