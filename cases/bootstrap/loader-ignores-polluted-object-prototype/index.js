Object.prototype.main = 'planted.js';
Object.prototype.type = 'module';
console.log(require('dep'));
delete Object.prototype.main;
delete Object.prototype.type;
