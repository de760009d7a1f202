export {};

console.log('this is ' + this);
