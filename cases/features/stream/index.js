const { PassThrough } = require('stream');

new PassThrough().on('data', (chunk) => console.log(String(chunk))).end('passed');
