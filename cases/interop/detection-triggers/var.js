var require = 1;
console.log('var', this);
