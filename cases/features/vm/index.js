const { Script } = require('vm');

console.log(new Script('"from a script"').runInThisContext());
