module.exports = [__filename, require('peer')];
