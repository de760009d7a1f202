var crypto = require('crypto');
console.log(crypto.createHash('sha256').update('a').digest('hex'));
console.log(crypto.createHmac('sha256', 'key').update('a').digest('hex'));
