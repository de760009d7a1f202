require('./dep');
delete require.cache[require.resolve('./dep')];
require('./dep');
console.log(module.children.length, module.children[0].children[0] === module.children[1].children[0]);
