const { format, inspect } = require('util');

inspect.defaultOptions.numericSeparator = true;
console.log(1000);
console.log(format('%d %s', 100000, 2000));
inspect.defaultOptions.colors = true;
console.log(JSON.stringify(format(1, null)));
