export {};

console.log('an ES module');
