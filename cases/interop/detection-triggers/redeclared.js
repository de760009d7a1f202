const require = 1;
console.log('redeclared', this);
