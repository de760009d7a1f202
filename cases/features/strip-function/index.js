console.log(require('module').stripTypeScriptTypes('let size: number = 1;'));
