console.log(require('sys') === require('util'));
