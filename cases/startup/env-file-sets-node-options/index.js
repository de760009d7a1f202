console.log(process.noDeprecation, process.env.NODE_OPTIONS);
