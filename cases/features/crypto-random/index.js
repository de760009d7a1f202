var crypto = require('crypto');
console.log('differ ' + !crypto.randomBytes(16).equals(crypto.randomBytes(16)));
