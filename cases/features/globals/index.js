console.log('global.global: ' + (global.global === global));
console.log(String(global.process) + ' ' + typeof global.Buffer);
