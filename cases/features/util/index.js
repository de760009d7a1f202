require('assert').strictEqual(require('os').EOL, '\n');
console.log(require('util').format('%s!', require('path').join('a', 'b')));
