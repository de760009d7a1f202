console.log(require('./real') === require('./alias'));
