console.log(require('a'), require('b'), require('c'));
console.log(require('module').globalPaths.slice(0, 3));
