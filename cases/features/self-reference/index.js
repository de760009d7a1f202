console.log(require('app'));
