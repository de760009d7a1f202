console.log(require('dep'));
