console.log(__filename);
console.log(__dirname);
console.log('this is exports: ' + (this === exports));
