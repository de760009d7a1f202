console.log(require('process') === process, require('console') === console);
console.log(require('buffer').Buffer === Buffer, require('url').URL === URL);
console.log(require('timers').setTimeout === setTimeout, require('module').Module === module.constructor);
console.log(require('path/posix') === require('path'), require('fs/promises') === require('fs').promises);
console.log(require('util/types') === require('util').types, require('assert/strict') === require('assert').strict);
